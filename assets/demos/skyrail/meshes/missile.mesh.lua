-- A finned horn that flies along -Z.
local shapes = require("kiln.shapes")
local parts = {
  shapes.cone({ radius = 0.62, height = 1.2, segments = 6 }):move(0, 1.2, 0):color("#f0436a"),
  shapes.cylinder({ radius = 0.4, top_radius = 0.62, height = 1.8, segments = 6 }):move(0, -0.3, 0):color("#fff1d6"),
}
for fin = 1, 3 do
  local blade = shapes.cone({ radius = 0.45, height = 1.7, segments = 4 }):scale(1, 1, 0.25):rotate("z", -2.2)
  parts[#parts + 1] = blade:move(0.85, -1.1, 0):rotate("y", fin * math.pi * 2 / 3):color("#5b3fa8")
end
return shapes.merge(parts):rotate("x", -math.pi / 2):without("uvs", "normals")
