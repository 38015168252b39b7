local carve = require("art.carve")

-- It holds a target whose centre is 1.2 above its feet.
local WOOD = "#a06e42"
return carve.finish {
  carve.limb(WOOD, { -0.5, 0, 0.1 }, { -0.1, 1.3, 0.16 }, 0.045),
  carve.limb(WOOD, { 0.5, 0, 0.1 }, { 0.1, 1.3, 0.16 }, 0.045),
  carve.limb(WOOD, { 0, 0, 0.6 }, { 0, 1.3, 0.18 }, 0.045),
  carve.slab(WOOD, { 1, 0.07, 0.26 }, 0, 0.47, 0.03),
}
