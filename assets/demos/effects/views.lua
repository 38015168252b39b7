-- The cameras, the split screen, and the two pictures that cameras draw: the looking glass and the sea's reflection.
local keeper, plan = require("keeper"), require("plan")
local views = {}

-- The reflection is right only for the first camera, so the others are shown a sea without it.
local SCENERY, MIRROR_SEA, PLAIN_SEA = 1, 2, 4
local FOV, WIDEST_FOV, LOOK_HEIGHT = 0.62, 1.15, 2.35
local LAYOUTS = { { "single", 1 }, { "left_right", 2 }, { "top_bottom", 2 }, { "three", 3 }, { "four", 4 } }

local orbit = { yaw = 0.44, pitch = 0.085, distance = 21.5 }
local main = kiln.camera.perspective { near = 0.3 }
local below = kiln.camera.perspective { near = 0.3 }
local close = kiln.camera.perspective { parent = keeper.body, position = { -1.2, 1.3, -2.5 }, fov = 0.8 }
close:set_angles(math.pi + 0.4, 0.02)
local cameras = {
  main,
  close,
  kiln.camera.perspective { position = { -5, 15, 9 }, look_at = { 0, 1.5, 0 }, fov = 0.8 },
  kiln.camera.perspective { position = { 1.5, 3.4, 5.5 }, look_at = { 0, plan.heart - 0.2, 0 }, fov = 0.85 },
}
views.names = { "Orbit", "Keeper", "Above", "Blob" }
views.count = 1

local sea_materials = { kiln.material.load("materials/mirror_sea"), kiln.material.load("materials/sea") }
for i, layer in ipairs { MIRROR_SEA, PLAIN_SEA } do
  kiln.spawn({ mesh = "meshes/sea", material = sea_materials[i], no_shadow = true }):set_view_layers(layer)
end

local glass_picture, glass_material = kiln.texture.create(320, 200), kiln.material.load("effects/unlit"):clone()
glass_material:set_texture("color_map", glass_picture)
local stand = kiln.spawn { mesh = "meshes/frame", material = "materials/gold", position = { -3.9, plan.floor, 2.9 } }
stand:set_angles(0.75)
kiln.spawn { parent = stand, mesh = "meshes/glass", material = glass_material }

local layout, glass_view = 1, nil
local mirror = { wanted = true }

local function assign_layers()
  for i = 1, views.count do
    kiln.view.get(i):set_layers(SCENERY | (i == 1 and mirror.wanted and MIRROR_SEA or PLAIN_SEA))
  end
end

function views.next_layout()
  layout = layout % #LAYOUTS + 1
  views.count = LAYOUTS[layout][2]
  kiln.view.split(LAYOUTS[layout][1], { table.unpack(cameras, 1, views.count) })
  assign_layers()
end

function views.set_waves(on)
  for _, material in ipairs(sea_materials) do
    material:set("wave_height", on and 0.1 or 0)
  end
end

function views.set_mirror(on)
  mirror.wanted = on
  assign_layers()
end

function views.set_glass(on)
  stand:set_visible(on)
  if glass_view then
    glass_view:destroy()
  end
  glass_view = on and kiln.view.create { camera = close, target = glass_picture, layers = SCENERY | PLAIN_SEA } or nil
end

--- The reflection has the view's shape, at a size that the ripples do not show up.
local function fit_mirror(view_width, view_height)
  local height = math.min(math.ceil(view_height / 120), 4) * 96
  local width = mirror.wanted and math.min(math.ceil(view_width / view_height * 8), 40) * height // 8 or nil
  if width == mirror.width and height == mirror.height then
    return
  end
  if mirror.view then
    mirror.view:destroy()
    mirror.picture:destroy()
  end
  mirror = { wanted = mirror.wanted, width = width, height = height }
  if width then
    mirror.picture = kiln.texture.create(width, height)
    mirror.view = kiln.view.create { camera = below, target = mirror.picture, layers = SCENERY }
    sea_materials[1]:set_texture("mirror_map", mirror.picture)
  end
end

local function clamp(value, low, high)
  return math.min(math.max(value, low), high)
end

function views.turn(right, up, zoom)
  orbit.yaw = orbit.yaw + right
  orbit.pitch = clamp(orbit.pitch + up, -0.03, 1.2)
  orbit.distance = clamp(orbit.distance * math.exp(zoom), 10, 40)
end

function views.update(time)
  local width, height = kiln.view.get(1):size()
  width, height = math.max(width, 1), math.max(height, 1)
  -- A narrow view opens the lens to keep the whole shrine in.
  local fov = clamp(2 * math.atan(0.4 * height / width), FOV, WIDEST_FOV)
  local yaw, level = orbit.yaw + 0.05 * math.sin(time * 0.12), math.cos(orbit.pitch) * orbit.distance
  local x, y, z = math.sin(yaw) * level, LOOK_HEIGHT + math.sin(orbit.pitch) * orbit.distance, math.cos(yaw) * level
  for side = -1, 1, 2 do
    local camera = side > 0 and main or below
    camera:set_position(x, y * side, z)
    camera:look_at(0, LOOK_HEIGHT * side, 0)
    kiln.camera.set_fov(camera, fov)
  end
  fit_mirror(width, height)
end

--- Where the floor is under a point of the first view, if it is there at all.
function views.floor_at(x, y)
  local ray = kiln.view.get(1):to_world(x, y)
  local origin, direction = ray.origin, ray.direction
  local reach = (plan.floor - origin[2]) / direction[2]
  local floor_x, floor_z = origin[1] + direction[1] * reach, origin[3] + direction[3] * reach
  if reach > 0 and floor_x ^ 2 + floor_z ^ 2 < plan.floor_radius ^ 2 then
    return floor_x, floor_z
  end
end

return views
