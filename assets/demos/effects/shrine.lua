-- Everything that stands still: stone, rocks and clouds.
local plan = require("plan")
local shrine = {}

local floor, radius, gap = plan.floor, plan.colonnade_radius, plan.column_gap
local marbles = {}

local function marble(mesh, x, y, z, yaw, material)
  local object = kiln.spawn { mesh = mesh, position = { x, y, z } }
  object:set_angles(yaw)
  marbles[#marbles + 1] = { object = object, material = material or "materials/marble" }
  return object
end

--- The point of a circle round the centre that is this many radians clockwise from the back.
function shrine.round(angle, distance)
  return math.sin(angle) * distance, -math.cos(angle) * distance
end

kiln.spawn { mesh = "meshes/podium", material = "materials/masonry" }
marble("meshes/floor", 0, floor, 0, math.pi / 4, "materials/floor")
marble("meshes/rim", 0, 0, 0, 0)
marble("meshes/pedestal", 0, floor, 0, 0)
local bowl = kiln.spawn { mesh = "meshes/bowl", material = "materials/gold", position = { 0, floor + 0.6, 0 } }
bowl:set_scale(2.2, 1.3, 2.2)

-- The middle of the colonnade has fallen, which leaves the blob against the sky.
local broken, roofed = { [-1] = true, [0] = true, [5] = true }, { [-4] = true, [-3] = true, true, true }
for bay = -4, 5 do
  local x, z = shrine.round((bay - 0.5) * gap, radius)
  marble(broken[bay] and "meshes/stump" or "meshes/column", x, floor, z, (0.5 - bay) * gap)
  if roofed[bay] then
    marble("meshes/lintel", 0, floor + plan.column_height, 0, -bay * gap)
  end
end

-- A causeway leads to the front, between two piers.
local function block(x, top, z, width, depth, yaw)
  local height = top + 0.2
  local position, scale = { x, top - height / 2, z }, { width, height, depth }
  local object = kiln.spawn { mesh = "meshes/box", material = "materials/masonry", position = position, scale = scale }
  object:set_angles(yaw or 0)
  return object
end
shrine.piers = {}
for side = -1, 1, 2 do
  block(side * 2.1, 1.25, 6.75, 1.1, 1.1)
  marble("meshes/box", side * 2.1, 1.31, 6.75, 0):set_scale(1.25, 0.12, 1.25)
  shrine.piers[#shrine.piers + 1] = { side * 2.1, 1.37, 6.75 }
end
for step = 0, 4 do
  marble("meshes/box", 0, floor - 0.28 - step * 0.18, 6.55 + step * 0.4, 0):set_scale(3.1, 0.26, 0.8)
end
for stone = 0, 3 do
  block(math.sin(stone * 1.3) * 0.4, 0.14, 9.5 + stone * 1.7, 1.7, 1.2, math.sin(stone * 2.4) * 0.15)
end

-- Two crossed slabs are near enough to the round floor for sparks to bounce on.
for yaw = 0, 1 do
  local slab = kiln.spawn { position = { 0, floor - 0.5, 0 }, scale = { 9.6, 1, 9.6 } }
  slab:set_angles(yaw * math.pi / 4)
  slab:set_particle_obstacle("box")
end
kiln.spawn({ position = { 0, floor, 0 }, scale = { 2.1, 0.6, 2.1 } }):set_particle_obstacle("box")

-- Angle, distance, radius and height of each sea stack.
local crags = {
  { -1.2, 120, 22, 13 },
  { -1.35, 90, 9, 12 },
  { -1.6, 150, 40, 15 },
  { -0.25, 230, 50, 12 },
  { -0.02, 120, 16, 16 },
  { 0.1, 95, 7, 9 },
  { 0.3, 150, 38, 24 },
  { 0.75, 110, 14, 15 },
  { 1.4, 170, 50, 18 },
  { 2.3, 130, 20, 19 },
  { 3.3, 180, 45, 16 },
  { 4.1, 110, 12, 13 },
}
for _, crag in ipairs(crags) do
  local x, z = shrine.round(crag[1], crag[2])
  local desc = { mesh = "meshes/crag", material = "materials/rock", position = { x, 0, z }, no_shadow = true }
  desc.scale = { crag[3], crag[4], crag[3] }
  kiln.spawn(desc):set_angles(crag[2])
end

shrine.clouds = kiln.spawn { mesh = "meshes/dome", material = "effects/clouds", scale = 700, no_shadow = true }

function shrine.set_marble(on)
  for _, piece in ipairs(marbles) do
    piece.object:set_material(on and piece.material or "materials/plaster")
  end
end

return shrine
