-- One bay of the entablature, bent round the colonnade's centre and reaching either side of -Z.
local plan, shapes = require("plan"), require("kiln.shapes")
local radius = plan.colonnade_radius
local length = radius * plan.column_gap

local parts = {}
local function add(width, height, depth, x, y, subdivisions)
  parts[#parts + 1] = shapes.box({ size = { width, height, depth }, subdivisions = subdivisions }):move(x, y, 0)
end
add(length - 0.02, 0.44, 0.7, 0, 0.22, 3)
add(length, 0.07, 0.8, 0, 0.475, 3)
add(length, 0.16, 0.66, 0, 0.59, 3)
add(length, 0.14, 1.14, 0, 0.74, 3)
for tooth = 0, 7 do
  add(0.13, 0.14, 0.92, (tooth - 3.5) * length / 8, 0.6, 1)
end
return shapes.merge(parts):without("uvs"):deform(function(x, y, z)
  return math.sin(x / radius) * (radius - z), y, -math.cos(x / radius) * (radius - z)
end)
