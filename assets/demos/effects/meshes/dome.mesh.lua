-- Seen from inside.
return require("kiln.shapes").sphere({ radius = 1, segments = 16, rings = 8 }):without("uvs", "normals")
