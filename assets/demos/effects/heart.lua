-- The blob in its turning rings.
local plan = require("plan")
local heart = {}

local sin, cos = math.sin, math.cos

heart.blob = kiln.blob.create {
  position = { 0, plan.heart - 0.2, 0 },
  size = { 3.2, 3.9, 3.2 },
  material = "effects/nectar",
  smoothness = 0.26,
}
local function add(desc)
  return kiln.blob.add(heart.blob, desc)
end

add({ position = { 0, -1.66, 0 }, radius = 0.8, tint = plan.aqua }):set_scale(1, 0.25, 1)
local stem = add { shape = "capsule", radius = 0.06, height = 1.2, tint = plan.aqua }
local core = add { radius = 0.5, tint = plan.amber }
local halo = add { shape = "torus", radius = 1.05, tube_radius = 0.08, tint = plan.rose }
local die = add { shape = "box", size = { 0.36, 0.36, 0.36 }, tint = plan.violet }
halo:set_angular_velocity(0.3, 0.2, 0.5)
die:set_angular_velocity(0.7, 0.5, 0)
local drops = {}
for i, tint in ipairs { plan.aqua, plan.rose, plan.amber, plan.aqua, plan.rose } do
  drops[i] = add { radius = 0.2 + 0.04 * (i % 3), tint = tint }
end

for i, spin in ipairs { { 0.1, 0.3, 0 }, { -0.22, 0, 0.15 } } do
  local position, scale = { 0, plan.heart + 0.1, 0 }, 1.5 + 0.2 * i
  local ring = kiln.spawn { mesh = "meshes/ring", material = "materials/gold", position = position, scale = scale }
  ring:set_angles(i * 2, 0.5 + i * 0.35)
  ring:set_angular_velocity(spin)
end
kiln.light.point { parent = heart.blob, position = { 0, -0.2, 0 }, color = plan.aqua, intensity = 0.4, range = 7.5 }

function heart.update(time)
  core:set_position(0, 0.3 + 0.15 * sin(time * 0.8), 0)
  halo:set_position(core:position())
  stem:set_position(0, -1.35 + 0.3 * sin(time * 0.9 + 1), 0)
  die:set_position(0.3 * sin(time * 0.5), 1.25 + 0.2 * cos(time * 0.7), 0.3 * cos(time * 0.5))
  for i, drop in ipairs(drops) do
    local angle, rise = time * (0.35 + 0.09 * i) + i * 2.4, sin(time * 0.4 + i * 1.9)
    local reach = 1.1 - 0.7 * rise * rise
    drop:set_position(cos(angle) * reach, rise * 1.25, sin(angle) * reach)
  end
end

return heart
