-- The wall round the courtyard, with the trees and bushes on both sides of it.
local shapes = require("kiln.shapes")
local m = require("modelling")

local wall = { m.block("#d9c4a3", 23, 1.1, 0.5, 0, -0.1), m.block("#b7573a", 23, 0.12, 0.66, 0, 1) }
for post = -2, 1 do
  wall[#wall + 1] = m.block("#cdb593", 0.8, 1.6, 0.8, post * 5.7, -0.1)
  wall[#wall + 1] = shapes.cone({ radius = 0.7, height = 0.35, segments = 4 }):rotate("y", math.pi / 4)
  wall[#wall] = wall[#wall]:move(post * 5.7, 1.67, 0):color("#b7573a")
end
wall = shapes.merge(wall):move(0, 0, -11.4)

local parts = {}
for side = 0, 3 do
  parts[#parts + 1] = wall:rotate("y", side * math.pi / 2)
end

local function leafy(seed)
  local green = m.blend({ 0.33, 0.55, 0.24 }, { 0.66, 0.68, 0.25 }, m.noise(seed, 1))
  return shapes.merge {
    shapes.cylinder({ radius = 0.26, top_radius = 0.15, height = 2.6, segments = 6 }):move(0, 1.2, 0):color("#6b4630"),
    m.lump(green, 1.5, seed):move(0, 3.5, 0),
    m.lump(green, 1.05, seed + 1):move(1.1, 2.8, 0.3),
    m.lump(green, 0.95, seed + 2):move(-1, 2.9, -0.3),
  }
end

local function cypress(seed)
  local outline = { { 0, 6 }, { 0.45, 4.4 }, { 0.8, 2.2 }, { 0.7, 0.9 }, { 0.15, 0.4 }, { 0.15, -0.1 } }
  local green = m.blend({ 0.17, 0.36, 0.24 }, { 0.27, 0.47, 0.26 }, m.noise(seed, 2))
  return shapes.lathe({ outline = outline, segments = 6 }):color(green)
end

for i = 1, 34 do
  local angle, distance = i * 2.39996, 17.5 + m.noise(i, 5) * 14
  local tree = (i % 5 < 2 and cypress or leafy)(i):rotate("y", i):scale(0.9 + m.noise(i, 7) * 0.6)
  parts[#parts + 1] = tree:move(distance * math.sin(angle), 0, distance * math.cos(angle))
end

for i, spot in ipairs { { 7.2, -7.5 }, { -9, 8.6 }, { 8.8, 8.4 } } do
  parts[#parts + 1] = shapes.merge({
    shapes.cylinder({ radius = 1.2, height = 0.4, segments = 8 }):move(0, 0.2, 0):color("#a3998c"),
    shapes.cylinder({ radius = 1.02, height = 0.44, segments = 8 }):move(0, 0.2, 0):color("#6f9444"),
    leafy(40 + i * 3),
  }):move(spot[1], 0, spot[2])
end
return m.faceted(parts)
