-- Makes the solid rooms, and the things that stand in more than one of them.
local plans = require("plans")

local props = {}
local WALL = 0.2

--- The lamps in the OBJ files are as bright as an MTL can say. This makes them bright enough to bloom.
function props.light_lamps()
  for _, lamp in ipairs { "terminal.obj#Cyan", "rack.obj#Cyan", "rack.obj#Red", "drone.obj#Red", "agent.obj#Cyan" } do
    kiln.material.load("models/" .. lamp):set("emissive_strength", 3)
  end
end

--- A solid box between limits, unseen unless it is given a material.
function props.slab(material, x0, x1, y0, y1, z0, z1)
  return kiln.spawn {
    mesh = material and "meshes/box",
    material = material,
    position = { (x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2 },
    scale = { x1 - x0, y1 - y0, z1 - z0 },
    no_shadow = true,
    body = {},
  }
end

--- A room's walls and ceiling.
function props.enclose(room, material)
  for _, wall in ipairs(plans.walls(room)) do
    props.slab(material, plans.on_wall(wall, wall.from, wall.to, wall.bottom, room.height, -WALL))
  end
  props.slab(material, room.x[1], room.x[2], room.height, room.height + WALL, room.z[1], room.z[2])
end

--- Makes rooms solid, and shows the meshes made from them.
function props.building(rooms, floor, walls, lamps)
  for _, room in ipairs(rooms) do
    props.enclose(room)
  end
  props.slab(nil, -10, 10, -1, 0, -60, 20)
  kiln.spawn { mesh = floor, material = "materials/floor", no_shadow = true }
  kiln.spawn { mesh = walls }
  kiln.spawn { mesh = lamps, material = "materials/lamp", no_shadow = true }
end

function props.light(color, intensity, range, x, y, z)
  return kiln.light.point { position = { x, y, z }, color = color, intensity = intensity, range = range }
end

--- Returns the terminal and its screen.
function props.terminal(position, color)
  local body = { size = { 1.05, 1.8, 0.7 }, offset = { 0, 0.9, 0 } }
  local terminal = kiln.spawn { model = "models/terminal.obj", position = position, body = body }
  local screen = kiln.spawn {
    mesh = "meshes/plane",
    material = "effects/screen",
    parent = terminal,
    position = { 0, 1.433, -0.096 },
    rotation = { 0, math.pi / 2 - 0.2, 0 },
    scale = { 0.94, 1, 0.6 },
    tint = color,
    no_shadow = true,
  }
  return terminal, screen
end

function props.rack(x, z, yaw, material)
  local body = { size = { 1.1, 2.3, 0.8 }, offset = { 0, 1.15, 0 } }
  local position, rotation = { x, 0, z }, { yaw, 0, 0 }
  kiln.spawn { model = "models/rack.obj", material = material, position = position, rotation = rotation, body = body }
end

--- Racks down both sides of a room that is 12 metres wide.
function props.racks(places, material)
  for _, z in ipairs(places) do
    props.rack(-5.45, z, math.pi / 2, material)
    props.rack(5.45, z, -math.pi / 2, material)
  end
end

function props.pillars(material)
  for _, at in ipairs(plans.pillars) do
    local body = { size = { 0.6, 4.4, 0.6 }, offset = { 0, 2.2, 0 } }
    kiln.spawn { mesh = "meshes/pillar", material = material, position = { at[1], 0, at[2] }, body = body }
  end
end

function props.crate(x, y, z, yaw)
  local body = { mass = 8, size = { 0.7, 0.7, 0.7 } }
  return kiln.spawn { model = "models/crate.obj", position = { x, y + 0.35, z }, rotation = { yaw, 0, 0 }, body = body }
end

--- The server room's door, as its right and left leaves.
function props.door(material)
  local function leaf(yaw)
    return kiln.spawn {
      model = "models/door.obj",
      material = material,
      position = { 0, 0, plans.server_room.z[1] - 0.12 },
      rotation = { yaw, 0, 0 },
      body = { kind = "kinematic", size = { 1.2, 2.8, 0.2 }, offset = { 0.6, 1.4, 0 } },
    }
  end
  return leaf(0), leaf(math.pi)
end

function props.drone(position)
  local drone = kiln.spawn { model = "models/drone.obj", position = position }
  for corner = 0, 3 do
    local at = { corner % 2 * 1.44 - 0.72, 0.14, corner // 2 * 1.44 - 0.72 }
    local rotor = kiln.spawn { model = "models/rotor.obj", parent = drone, position = at, scale = 0.32 }
    rotor:set_angular_velocity(0, 30, 0)
  end
  return drone
end

return props
