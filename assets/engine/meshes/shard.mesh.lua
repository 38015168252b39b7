-- A thin triangular chip.
local shapes = require("kiln.shapes")
return shapes.cylinder { radius = 0.9, height = 0.15, segments = 3 }:flat():without("uvs")
