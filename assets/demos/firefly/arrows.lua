-- Arrows fall as they fly, and stick in whatever they meet.
local arrows = { SPEED = 42, GRAVITY = 9.81 }

function arrows.shoot(camera)
  local object = kiln.spawn {
    mesh = "meshes/arrow", material = "effects/land", position = { camera:position() }, scale = { 2, 2, 1 },
    rotation = { camera:rotation() }, velocity = { kiln.vec3.scale({ camera:forward() }, arrows.SPEED) },
  }
  -- The trail starts late, so that no spark is born in the player's eye.
  local arrow = { object = object }
  kiln.after(0.06, function()
    if not arrow.landed then arrow.trail = kiln.particles.source("emitters/trail", { parent = object, scale = 0.6 }) end
  end)
  return arrow
end

local function land(arrow, point)
  arrow.landed = true
  if arrow.trail then arrow.trail:destroy() end
  arrow.object:set_velocity(0, 0, 0)
  arrow.object:set_position(point)
  kiln.sound.play("sounds/thud", { position = point, distance = 10 })
end

--- Moves an arrow on. In the step in which it strikes a body, returns the hit.
function arrows.fly(arrow, dt)
  local object = arrow.object
  local x, y, z = object:position()
  local vx, vy, vz = object:velocity()
  vy = vy - arrows.GRAVITY * dt
  local hit = kiln.physics.raycast(x, y, z, vx, vy, vz, kiln.vec3.length(vx, vy, vz) * dt)
  if hit then
    land(arrow, hit.point)
  elseif y < 0 then
    land(arrow, { x, 0, z })
    kiln.particles.burst("emitters/debris", x, 0.1, z, { tint = "#d8f0ff" })
    object:set_visible(false)
  else
    object:set_velocity(vx, vy, vz)
    object:look_at(x + vx, y + vy, z + vz)
  end
  return hit
end

return arrows
