-- From the hips up, facing -Z.
local shapes = require("kiln.shapes")
local m = require("modelling")
local block = m.block

local COAT, STEEL, SKIN, GOLD, LEATHER = "#b8322f", "#b9c2cc", "#eab890", "#e8b94e", "#4a3226"

local function turned(color, outline)
  return shapes.lathe({ outline = outline, segments = 8 }):rotate("y", math.pi / 8):color(color)
end

local parts = {
  turned(COAT, { { 0, 1.46 }, { 0.27, 1.38 }, { 0.29, 1.22 }, { 0.23, 0.96 }, { 0.32, 0.64 }, { 0, 0.64 } })
    :scale(1, 1, 0.8),
  turned(LEATHER, { { 0, 1.01 }, { 0.26, 1.01 }, { 0.26, 0.92 }, { 0, 0.92 } }):scale(1, 1, 0.82),
  block(GOLD, 0.1, 0.11, 0.04, 0, 0.91, -0.2),
  turned(SKIN, { { 0, 1.78 }, { 0.17, 1.72 }, { 0.17, 1.52 }, { 0.1, 1.43 }, { 0, 1.43 } }),
  block("#dca078", 0.05, 0.07, 0.06, 0, 1.57, -0.17),
  block(LEATHER, 0.18, 0.035, 0.04, 0, 1.53, -0.16),
  turned(STEEL, { { 0, 1.95 }, { 0.13, 1.89 }, { 0.19, 1.74 }, { 0.3, 1.68 }, { 0, 1.69 } }),
  m.lump("#f4f0e6", 0.1, 1):scale(0.6, 1.3, 1.8):move(0, 2.02, 0.06),
  shapes.cylinder({ radius = 0.022, height = 2.2, segments = 5 }):move(0.42, 1.16, -0.3):color("#7a5236"),
  turned(STEEL, { { 0, 2.62 }, { 0.075, 2.34 }, { 0, 2.22 } }):move(0.42, 0, -0.3),
  turned("#2f5f9e", { { 0, 0.05 }, { 0.3, 0 }, { 0, 0 } }):rotate("z", math.pi / 2):move(-0.44, 1.02, -0.08),
  m.lump(GOLD, 0.07, 2):move(-0.49, 1.02, -0.08),
}
for side = -1, 1, 2 do
  parts[#parts + 1] = shapes.merge {
    block("#2a2320", 0.03, 0.035, 0.02, side * 0.065, 1.625, -0.155),
    block(GOLD, 0.03, 0.03, 0.03, side * 0.07, 1.22, -0.215),
    m.lump(STEEL, 0.12, 3):move(side * 0.31, 1.36, 0),
    block(COAT, 0.13, 0.34, 0.14, side * 0.35, 1, 0),
    block(COAT, 0.11, 0.12, 0.3, side * 0.38, 1, -0.11),
    m.lump(SKIN, 0.07, 4):move(side * 0.39, 1.06, -0.3),
  }
end
return m.faceted(parts)
