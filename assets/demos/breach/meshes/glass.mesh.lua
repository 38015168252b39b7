-- An open tube of radius and height 1, standing on the origin.
return require("kiln.shapes").lathe { outline = { { 1, 1 }, { 1, 0 } }, segments = 12 }
