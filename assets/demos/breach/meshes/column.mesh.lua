local kit = require("art.kit")
local WHITE = "#ffffff"
local shaft = { { 0.6, 5.7 }, { 0.38, 5.4 }, { 0.44, 5.3 }, { 0.34, 5.2 }, { 0.42, 0.7 }, { 0.6, 0.3 } }
return kit.faceted {
  kit.block(WHITE, -0.65, 0.65, 5.7, 6, -0.65, 0.65),
  kit.turned(WHITE, shaft, 12, 0, 0),
  kit.block(WHITE, -0.65, 0.65, 0, 0.3, -0.65, 0.65),
}
