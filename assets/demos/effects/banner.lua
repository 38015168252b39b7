-- A pennant in the wind: a mesh that Lua rebuilds in every step.
local plan, shrine = require("plan"), require("shrine")
local banner = {}

local COLUMNS, ROWS, LENGTH, HEIGHT = 20, 4, 3, 0.75
local RED, GOLD = { 0.8, 0.14, 0.16, 1 }, { 1, 0.75, 0.35, 1 }

local cloth = { positions = {}, normals = {}, colors = {}, indices = {} }
for column = 0, COLUMNS do
  for row = 0, ROWS do
    table.move(row % ROWS == 0 and GOLD or RED, 1, 4, #cloth.colors + 1, cloth.colors)
    local here = column * (ROWS + 1) + row + 1
    if column < COLUMNS and row < ROWS then
      local beside = here + ROWS + 1
      table.move({ here, here + 1, beside, beside, here + 1, beside + 1 }, 1, 6, #cloth.indices + 1, cloth.indices)
    end
  end
end

local x, z = shrine.round(3.5 * plan.column_gap, plan.colonnade_radius)
local top = plan.floor + plan.column_height
local pole = kiln.spawn { mesh = "meshes/cylinder", material = "materials/gold", position = { x, top + 1, z } }
pole:set_scale(0.06, 2, 0.06)
local mesh = kiln.mesh.create {}
banner.object = kiln.spawn { mesh = mesh, material = "materials/cloth", position = { x, top + 1.55, z } }
banner.object:set_angles(0.3)

function banner.update(time)
  local positions, normals, at = cloth.positions, cloth.normals, 1
  for column = 0, COLUMNS do
    local along = column / COLUMNS
    for row = 0, ROWS do
      local phase = along * 9 - time * 4 + row * 0.3
      local wave = math.sin(phase) * along
      positions[at] = along * LENGTH
      positions[at + 1] = (0.5 - row / ROWS) * HEIGHT * (1 - along * 0.9) - along * along * 0.35 + wave * 0.1
      positions[at + 2] = wave * 0.28
      normals[at], normals[at + 1], normals[at + 2] = -math.cos(phase) * along * 0.84, 0, 1
      at = at + 3
    end
  end
  mesh:update(cloth)
end

return banner
