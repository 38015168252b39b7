return require("kiln.shapes").sphere({ radius = 1, segments = 10, rings = 6 }):without("uvs")
