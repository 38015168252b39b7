local carve = require("art.carve")

return carve.finish { carve.turned("#ffb04a00", 6, { 0, 0.19, 0.2, 0.17, 0.23, 0, 0.2, -0.19 }) }
