local carve = require("art.carve")

local STONE = "#a09ea6"
local parts = {
  carve.turned(STONE, 6, { 0, 1.12, 0.38, 1.12, 0.38, 1.04, 0.15, 0.9, 0.13, 0.3, 0.36, 0.16, 0.4, 0 }),
  carve.turned("#6f7686", 6, { 0, 1.9, 0.12, 1.84, 0.28, 1.66, 0.58, 1.56, 0.56, 1.5, 0, 1.5 }),
  carve.turned(STONE, 6, { 0, 2.1, 0.1, 1.96, 0.04, 1.86 }),
}
for i = 1, 6 do
  parts[#parts + 1] = carve.slab(STONE, { 0.06, 0.4, 0.06 }, 0, 1.31, 0.27):rotate("y", i * math.pi / 3)
end
return carve.finish(parts)
