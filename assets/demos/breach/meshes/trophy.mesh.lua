local kit = require("art.kit")
local shapes = require("kiln.shapes")
local GOLD = "#ffc94d"
local cup = { { 0, 1.1 }, { 0.55, 1.6 }, { 0.62, 1.6 }, { 0.5, 1 }, { 0.1, 0.65 }, { 0.1, 0.25 }, { 0.45, 0 } }
local handle = shapes.torus({ radius = 0.27, tube_radius = 0.05, segments = 8, rings = 4 }):rotate("x", math.pi / 2)
return kit.faceted {
  kit.turned(GOLD, cup, 10, 0, 0),
  handle:move(0.68, 1.2, 0):color(GOLD),
  handle:move(-0.68, 1.2, 0):color(GOLD),
}
