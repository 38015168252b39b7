-- From the origin to Z = -1, where its radius is 1.
local beam = require("kiln.shapes").cylinder { radius = 0.25, top_radius = 1, segments = 10 }
return beam:move(0, 0.5, 0):rotate("x", -math.pi / 2):without("uvs")
