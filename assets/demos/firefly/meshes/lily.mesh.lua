local carve = require("art.carve")

local parts = {
  carve.turned("#4f9a58", 7, { 0, 0.05, 0.5, 0.04 }),
  carve.turned("#66a85a", 7, { 0, 0.05, 0.34, 0.04 }):move(0.8, 0, 0.4),
}
for i = 1, 7 do
  local outline = { { 0, 0.05, 0 }, { -0.08, 0.14, 0.13 }, { 0, 0.3, 0.22 }, { 0.08, 0.14, 0.13 } }
  parts[#parts + 1] = carve.leaf("#ffb0d8a0", outline):rotate("y", i * 0.9)
end
return carve.finish(parts)
