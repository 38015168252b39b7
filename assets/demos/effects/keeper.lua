-- The skinned figure who walks round the shrine, with the lamp that casts the point shadows.
local particles, plan, shrine = require("particles"), require("plan"), require("shrine")
local keeper = {}

local PATH_RADIUS, SPEED = 3.1, 0.75

keeper.body = kiln.spawn { model = "models/keeper.glb" }
keeper.body:play("walk")

local hook = keeper.body:node("lamp")
local below = { 0, -0.14, 0 }
kiln.spawn {
  parent = hook,
  position = below,
  mesh = "meshes/sphere",
  material = "materials/flame",
  tint = { 1, 0.85, 0.6 },
  scale = { 0.18, 0.24, 0.18 },
  no_shadow = true,
}
local flame = { 1, 0.75, 0.45 }
keeper.lamp = kiln.light.point { parent = hook, position = below, color = flame, intensity = 1.3, range = 8 }
particles.source("emitters/trail", { parent = hook, position = below, tint = plan.amber, rate = 20, scale = 0.5 })

function keeper.update(time)
  local angle = 4.5 - time * SPEED / PATH_RADIUS
  local x, z = shrine.round(angle, PATH_RADIUS)
  keeper.body:set_position(x, plan.floor, z)
  keeper.body:set_angles(math.pi / 2 - angle)
end

return keeper
