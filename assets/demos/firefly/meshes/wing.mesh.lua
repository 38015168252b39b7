local carve = require("art.carve")

local outline = { { 0, 0, 0 }, { 0.12, 0, -0.02 }, { 0.22, 0, 0.04 }, { 0.19, 0, 0.09 }, { 0.08, 0, 0.07 } }
return carve.finish { carve.leaf("#b8dce0d0", outline) }
