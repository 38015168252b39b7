local carve = require("art.carve")

local RED, SLATE = "#c8452f", "#35323f"
local parts = { carve.slab(RED, { 5, 0.26, 0.2 }, 0, 3.7, 0), carve.slab(RED, { 0.3, 0.7, 0.18 }, 0, 4.1, 0) }
for side = -1, 1, 2 do
  parts[#parts + 1] = carve.limb(RED, { side * 2, 0, 0 }, { side * 1.85, 4.5, 0 }, 0.23, 0.19)
  parts[#parts + 1] = carve.limb(SLATE, { side * 2, 0, 0 }, { side * 1.98, 0.6, 0 }, 0.29)
  parts[#parts + 1] = carve.slab(RED, { 2.8, 0.26, 0.34 }, side * 1.38, 0, 0):rotate("z", side * 0.05):move(0, 4.45, 0)
  parts[#parts + 1] = carve.slab(SLATE, { 3.1, 0.2, 0.5 }, side * 1.53, 0, 0):rotate("z", side * 0.08):move(0, 4.64, 0)
end
return carve.finish(parts)
