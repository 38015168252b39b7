return require("kiln.shapes").sphere({ segments = 40, rings = 24 }):without("uvs")
