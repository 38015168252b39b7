-- A band of the armillary, of radius 1, with a bead at every hour.
local shapes = require("kiln.shapes")
local parts = { shapes.torus({ radius = 1, tube_radius = 0.014, segments = 72, rings = 8 }):scale(1, 2.6, 1) }
for hour = 1, 12 do
  local bead = shapes.sphere { radius = hour % 3 == 0 and 0.055 or 0.035, segments = 8, rings = 5 }
  parts[#parts + 1] = bead:move(1, 0, 0):rotate("y", hour * math.pi / 6)
end
return shapes.merge(parts):without("uvs")
