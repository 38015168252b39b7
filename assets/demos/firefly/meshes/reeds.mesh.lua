local carve = require("art.carve")

local parts = {}
for i = 1, 7 do
  local height, x = 0.9 + math.random() * 0.7, math.random() * 0.5
  local blade = carve.leaf("#7fa354", { { x - 0.03, 0, 0 }, { x + 0.03, 0, 0 }, { x + 0.12, height, 0 } })
  parts[#parts + 1] = blade:rotate("y", i * 2.4)
  if i % 2 == 0 then
    local head = carve.turned("#7a4a2e", 4, { 0, 0.1, 0.04, 0.05, 0.04, -0.14, 0, -0.18 })
    parts[#parts + 1] = head:move(x + 0.11, height, 0):rotate("y", i * 2.4)
  end
end
return carve.finish(parts)
