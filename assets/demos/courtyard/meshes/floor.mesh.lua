-- Flagstones in staggered rows, on a lawn that runs to the hills.
local shapes = require("kiln.shapes")
local m = require("modelling")

local parts = {
  shapes.plane({ size = 400, subdivisions = 4 }):move(0, -0.06, 0):color("#86a24e"),
  shapes.plane({ size = 23 }):move(0, -0.025, 0):color("#8d7c68"),
}
for row = -11, 10 do
  local x = -11
  while x < 10.99 do
    local width = math.min(1 + math.floor(m.noise(row, x) * 3) / 2, 11 - x)
    local color = m.blend({ 0.74, 0.66, 0.56 }, { 0.86, 0.79, 0.67 }, m.noise(x, row, 3))
    parts[#parts + 1] = shapes.plane({ size = { width - 0.05, 0.95 } }):move(x + width / 2, 0, row + 0.5):color(color)
    x = x + width
  end
end
return m.faceted(parts)
