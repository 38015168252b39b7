local carve = require("art.carve")

local rock = carve.roughen(carve.ball("#8d8f9c", 1), 0.17):scale(1, 0.7, 0.85)
return carve.finish { rock:color(function(_, y) return y > 0.55 and "#7f9a68" or "#8d8f9c" end) }
