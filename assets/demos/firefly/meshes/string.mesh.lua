local carve = require("art.carve")

return carve.finish { carve.limb("#fff4dee0", { 0, 0, 0 }, { 0, 1, 0 }, 0.003) }
