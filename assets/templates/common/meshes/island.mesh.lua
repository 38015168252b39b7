-- A mesh file is a program. This one models the whole island, with its top at height 0 and a radius of 7.
local shapes = require "kiln.shapes"

local parts = {
  shapes.cylinder({ radius = 6.8, top_radius = 7, height = 0.4, segments = 32 }):move(0, -0.2, 0):color "#6fb256",
  shapes.cylinder({ radius = 4.8, height = 0.01, segments = 32 }):color "#7cbf5f",
  shapes.cylinder({ radius = 3.1, height = 0.025, segments = 32 }):color "#6fb256",
  shapes.cylinder({ radius = 1.2, height = 0.04, segments = 32 }):color "#e6d5a3",
  shapes.lathe({ outline = { { 6.7, -0.4 }, { 6.2, -1.8 }, { 3.4, -4 }, { 0, -6 } }, segments = 14 }):color "#8a6a52",
}

local tree = shapes.merge {
  shapes.cylinder({ radius = 0.14, height = 0.6, segments = 6 }):move(0, 0.3, 0):color "#7a5438",
  shapes.cone({ radius = 0.8, height = 1.3, segments = 7 }):move(0, 1.15, 0):color "#2f7d4f",
  shapes.cone({ radius = 0.58, height = 1.1, segments = 7 }):move(0, 1.85, 0):color "#3d9460",
}
local rock = shapes.sphere({ radius = 1, segments = 6, rings = 4 }):scale(1, 1.3, 1):color "#8a6a52"
local turf = shapes.cylinder({ radius = 1.05, height = 0.9, segments = 6 }):move(0, 0.85, 0):color "#6fb256"
local islet = shapes.merge { rock, turf, tree:scale(0.9):move(0, 1.3, 0) }

for i, place in ipairs { { -11, -3, -1 }, { -9.5, -2, -9 }, { -4, -4, -15 }, { 8, -2, -10 }, { 11, -3, -2 } } do
  parts[#parts + 1] = islet:rotate("y", i):move(table.unpack(place))
end

return shapes.merge(parts):flat():without "uvs"
