-- The circling, tumbling objects of the swarm and shadows scenes.
local random = require("bench").random
local sin, cos = math.sin, math.cos

local movers = {}

function kiln.update()
  local t = kiln.time()
  for i = 1, #movers do
    local m = movers[i]
    local angle, object = t + m.phase, m.object
    local s, c = sin(angle), cos(angle)
    object:set_position(m.x + 2 * s, m.y + 2 * c, m.z)
    object:set_rotation(m.ax * s, m.ay * s, m.az * s, c)
  end
end

return function(x, y, z)
  local i = #movers
  local ax, ay, az = kiln.vec3.normalize(random(-1, 1), random(-1, 1), random(-1, 1))
  local object = kiln.spawn {
    mesh = "meshes/prism" .. i % 4,
    material = "materials/paint" .. i // 4 % 8,
    position = { x, y, z },
  }
  movers[i + 1] = { object = object, x = x, y = y, z = z, ax = ax, ay = ay, az = az, phase = random(0, 2 * math.pi) }
end
