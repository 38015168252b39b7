local carve = require("art.carve")

-- It fills a unit cube, so particles bounce where they seem to.
return carve.finish {
  carve.roughen(carve.slab("#9a98a0", { 1, 0.3, 1 }, 0, -0.35, 0), 0.015),
  carve.roughen(carve.slab("#85858f", { 0.9, 0.5, 0.9 }, 0, 0.05, 0), 0.02),
  carve.roughen(carve.slab("#aaa7a8", { 1, 0.2, 1 }, 0, 0.4, 0), 0.015),
}
