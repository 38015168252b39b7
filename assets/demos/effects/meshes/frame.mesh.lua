-- The stand of the looking glass, whose picture is 2 by 1.25 and centred 1.5 up.
local shapes = require("kiln.shapes")
local parts = { shapes.box({ size = { 2.14, 1.39, 0.06 } }):move(0, 1.5, -0.035) }
for side = -1, 1, 2 do
  parts[#parts + 1] = shapes.cylinder({ radius = 0.045, height = 2.3, segments = 10 }):move(side * 1.1, 1.15, 0)
  parts[#parts + 1] = shapes.sphere({ radius = 0.09, segments = 10, rings = 6 }):move(side * 1.1, 2.36, 0)
  parts[#parts + 1] = shapes.cone({ radius = 0.2, height = 0.2, segments = 10 }):move(side * 1.1, 0.1, 0)
end
return shapes.merge(parts):without("uvs")
