local carve = require("art.carve")

local parts = {}
for i, size in ipairs { 1, 0.65, 0.45, 0.35 } do
  local stalk = carve.turned("#c4e6eef0", 5, { 0.025, 0.3, 0.045, 0 })
  local cap = carve.turned("#28b8f090", 7, { 0, 0.42, 0.11, 0.38, 0.19, 0.27, 0, 0.29 })
  for _, part in ipairs { stalk, cap } do
    parts[#parts + 1] = part:scale(size):rotate("x", i * 0.07):move(0, 0, (i - 1) ^ 0.5 * 0.2):rotate("y", i * 2.2)
  end
end
return carve.finish(parts)
