local carve = require("art.carve")

-- The petals are white, to be tinted.
local parts = {}
for i = 1, 3 do
  local x, y, z = math.sin(i * 2.1) * 0.25, 0.22 + i * 0.07, math.cos(i * 2.1) * 0.25
  parts[#parts + 1] = carve.leaf("#5d9a40", { { x - 0.012, 0, z }, { x + 0.012, 0, z }, { x, y, z } })
  for petal = 1, 5 do
    local outline = { { 0, 0, 0 }, { -0.04, 0.035, 0.06 }, { 0, 0.055, 0.1 }, { 0.04, 0.035, 0.06 } }
    parts[#parts + 1] = carve.leaf("#ffffffe4", outline):rotate("y", petal * 1.257):rotate("x", 0.3):move(x, y, z)
  end
end
return carve.finish(parts)
