return require("kiln.shapes").sphere({ radius = 1, segments = 14, rings = 9 }):without("uvs", "normals")
