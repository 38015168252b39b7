local carve = require("art.carve")

-- The grip is at the origin, and the string runs between (0, ±0.55, 0.17).
local CURVE = { { 0.07, 0 }, { 0.18, 0.012 }, { 0.3, 0.055 }, { 0.42, 0.125 }, { 0.55, 0.17 }, { 0.62, 0.15 } }
local parts = { carve.limb("#2f6f78f0", { 0, -0.07, 0 }, { 0, 0.07, 0 }, 0.023) }
for side = -1, 1, 2 do
  parts[#parts + 1] = carve.limb("#ffd23fe8", { 0, side * 0.065, 0 }, { 0, side * 0.082, 0 }, 0.026)
  for i = 1, #CURVE - 1 do
    local from, to = { 0, side * CURVE[i][1], CURVE[i][2] }, { 0, side * CURVE[i + 1][1], CURVE[i + 1][2] }
    parts[#parts + 1] = carve.limb(i < 5 and "#b06a3cf0" or "#fff4def0", from, to, 0.023 - i * 0.003, 0.02 - i * 0.003)
  end
end
return carve.finish(parts)
