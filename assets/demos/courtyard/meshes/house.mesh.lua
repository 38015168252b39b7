local shapes = require("kiln.shapes")
local m = require("modelling")
local block = m.block

local PLASTER, TIMBER, STONE, SHUTTER = "#f4e8d2", "#6b4630", "#a3998c", "#3f7f8c"
local WIDTH, DEPTH, EAVES, RISE = 5.6, 4.4, 2.9, 1.8
local parts = {}
local function add(part)
  parts[#parts + 1] = part
end

add(block(STONE, WIDTH + 0.16, 0.5, DEPTH + 0.16))
add(block(PLASTER, WIDTH, EAVES, DEPTH))
add(block(PLASTER, WIDTH, RISE, DEPTH, 0, EAVES):deform(function(x, y, z)
  return x, y, y > EAVES + 0.1 and 0 or z
end))
add(block(TIMBER, WIDTH + 0.1, 0.16, DEPTH + 0.1, 0, EAVES - 0.16))
for x = -1, 1, 2 do
  add(block(TIMBER, 0.1, RISE - 0.1, 0.16, x * WIDTH / 2, EAVES))
  for z = -1, 1, 2 do
    add(block(TIMBER, 0.2, EAVES, 0.2, x * (WIDTH / 2 - 0.06), 0, z * (DEPTH / 2 - 0.06)))
  end
end

-- Tiles, in overlapping rows down each side of the ridge.
local slope = math.atan(RISE, DEPTH / 2)
for side = 0, 1 do
  for row = 0, 5 do
    for column = -6, 6 do
      local color = m.blend({ 0.7, 0.29, 0.19 }, { 0.84, 0.43, 0.26 }, m.noise(row, column, side))
      local tile = block(color, 0.49, 0.07, 0.66):rotate("x", -0.09):move(column * 0.5, 0.08, 0.28 + row * 0.56)
      add(tile:rotate("x", slope):move(0, EAVES + RISE, 0):rotate("y", side * math.pi))
    end
  end
end
add(block("#9c4128", 6.6, 0.2, 0.28, 0, EAVES + RISE + 0.02))
add(block(STONE, 0.7, 1.8, 0.7, 1.6, EAVES + 0.8, -0.7))
add(block("#7d746a", 0.86, 0.16, 0.86, 1.6, EAVES + 2.6, -0.7))

local front = DEPTH / 2
add(block(TIMBER, 1.3, 2.25, 0.2, 0, 0, front))
for plank = -1.5, 1.5 do
  add(block(SHUTTER, 0.245, 1.95, 0.26, plank * 0.26, 0.16, front))
end
add(shapes.sphere({ radius = 0.05, segments = 6, rings = 4 }):move(0.36, 1.1, front + 0.17):color("#e8b94e"))
add(block(STONE, 1.8, 0.16, 0.8, 0, 0, front + 0.3))

local window = {
  block(TIMBER, 0.9, 1, 0.12, 0, 1.2),
  block("#27364a", 0.74, 0.84, 0.14, 0, 1.28),
  block(PLASTER, 0.05, 0.84, 0.17, 0, 1.28),
  block(PLASTER, 0.74, 0.05, 0.16, 0, 1.68),
  block(SHUTTER, 0.34, 1, 0.1, -0.63, 1.2),
  block(SHUTTER, 0.34, 1, 0.1, 0.63, 1.2),
  block(TIMBER, 1, 0.2, 0.3, 0, 0.98, 0.14),
}
for i = -2, 2 do
  window[#window + 1] = m.lump(i % 2 == 0 and "#e2506a" or "#5b9442", 0.13, i):move(i * 0.19, 1.24, 0.19)
end
window = shapes.merge(window)
for side = -1, 1, 2 do
  add(window:move(side * 1.72, 0, front))
  add(window:move(side * 1.3, 0, front):rotate("y", math.pi))
  add(window:move(1.1, 0, WIDTH / 2):rotate("y", side * math.pi / 2))
end
return m.faceted(parts)
