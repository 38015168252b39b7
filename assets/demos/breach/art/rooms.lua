-- Dresses floor plans with plates, panels, beams and lamps.
local kit = require("art.kit")
local plans = require("plans")
local shapes = require("kiln.shapes")

local rooms = {}
local PANELS = { "#566b86", "#4d617c", "#5d7390" }

--- Calls `visit(from, to, index)` for equal bays of about this width.
local function each_bay(from, to, width, visit)
  local count = math.max(1, math.floor((to - from) / width + 0.5))
  for index = 1, count do
    visit(from + (to - from) * (index - 1) / count, from + (to - from) * index / count, index)
  end
end

local function dress_wall(room, wall, solid, lamps)
  local top = room.height
  local function put(list, color, ...)
    table.insert(list, kit.block(color, plans.on_wall(wall, ...)))
  end
  put(solid, kit.DARK, wall.from, wall.to, wall.bottom, top, 0.01)
  if room.vent then
    each_bay(wall.from, wall.to, 0.8, function(from, to)
      put(solid, "#313c50", from, from + 0.07, 0, top, 0.07)
      put(solid, PANELS[1], from + 0.11, to - 0.04, 0.2, 0.72, 0.03)
      for y = 0.8, 1.1, 0.09 do
        put(solid, kit.STEEL, from + 0.11, to - 0.04, y, y + 0.04, 0.04)
      end
      put(lamps, kit.CYAN, from + 0.25, to - 0.18, 0.1, 0.12, 0.02)
    end)
    return
  end
  each_bay(wall.from, wall.to, 2, function(from, to, index)
    if wall.bottom == 0 then
      put(solid, "#39475e", from + 0.12, to - 0.12, 0.2, 1, 0.08)
      put(solid, kit.AMBER, from + 0.12, to - 0.12, 1.06, 1.14, 0.04)
      put(solid, "#313c50", from, from + 0.09, 0, top, 0.14)
      put(solid, "#313c50", to - 0.09, to, 0, top, 0.14)
      if index % 2 == 0 then
        put(lamps, kit.CYAN, from + 0.5, to - 0.5, 0.08, 0.12, 0.05)
      end
    end
    each_bay(math.max(wall.bottom, 1.1) + 0.08, top - 0.3, 1.6, function(low, high, row)
      if high - low > 0.3 then
        put(solid, PANELS[(index + row) % 3 + 1], from + 0.14, to - 0.14, low + 0.03, high - 0.03, 0.05)
      end
    end)
  end)
  if wall.bottom > 0 then
    put(lamps, "#ffb84d", wall.from, wall.to, wall.bottom + 0.2, wall.bottom + 0.24, 0.08)
  end
  put(solid, kit.STEEL, wall.from, wall.to, top - 0.25, top - 0.1, 0.2)
end

--- Two lists of shapes: walls and ceilings, and the lamps on them.
function rooms.dress(list)
  local solid, lamps = {}, {}
  for _, room in ipairs(list) do
    local x0, x1, z0, z1, top = room.x[1], room.x[2], room.z[1], room.z[2], room.height
    for _, wall in ipairs(plans.walls(room)) do
      dress_wall(room, wall, solid, lamps)
    end
    -- It faces down only, so that a spectator can look in from above.
    local ceiling = shapes.plane({ size = { x1 - x0, z1 - z0 } }):rotate("x", math.pi)
    table.insert(solid, ceiling:move((x0 + x1) / 2, top, (z0 + z1) / 2):color("#3a475c"))
    if not room.vent then
      each_bay(z0, z1, 4, function(from, to)
        local z = (from + to) / 2
        table.insert(solid, kit.block(kit.DARK, x0, x1, top - 0.2, top, z - 0.22, z + 0.22))
        each_bay(x0, x1, 6, function(left, right)
          local x = (left + right) / 2
          table.insert(lamps, kit.block(kit.WHITE, x - 0.8, x + 0.8, top - 0.23, top - 0.2, z - 0.06, z + 0.06))
        end)
      end)
    end
  end
  return solid, lamps
end

--- The floors, with UVs that repeat every two metres.
function rooms.floor(list)
  local parts = {}
  for index, room in ipairs(list) do
    local x0, x1, z0, z1 = room.x[1], room.x[2], room.z[1], room.z[2]
    local part = shapes.plane({ size = { x1 - x0, z1 - z0 } }):move((x0 + x1) / 2, 0, (z0 + z1) / 2)
    for vertex = 1, 4 do
      part.uvs[vertex * 2 - 1] = part.positions[vertex * 3 - 2] / 2
      part.uvs[vertex * 2] = part.positions[vertex * 3] / 2
    end
    parts[index] = part
  end
  return shapes.merge(parts)
end

return rooms
