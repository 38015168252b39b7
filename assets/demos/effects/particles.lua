-- Keeps every source under one switch, and drops stars on the floor.
local plan = require("plan")
local particles = {}

local FALL_SECONDS, SECONDS_BETWEEN_STARS = 0.7, 6
local sources, stars = {}, {}
local enabled, next_star = true, 1.1

function particles.source(emitter, desc)
  sources[#sources + 1] = kiln.particles.source(emitter, desc)
end

function particles.show(on)
  enabled = on
  for _, source in ipairs(sources) do
    source:set_emitting(on)
  end
  if not on then
    kiln.particles.clear()
  end
end

--- Sends a star to land at this place on the floor.
function particles.drop_star(x, z)
  if enabled then
    local trail = kiln.particles.source("emitters/trail", { tint = plan.amber, rate = 500, scale = 1.3 })
    trail:teleport(x + 9 * FALL_SECONDS, plan.floor + 16 * FALL_SECONDS, z)
    trail:set_velocity(-9, -16, 0)
    stars[#stars + 1] = { trail = trail, x = x, z = z, lands = kiln.time() + FALL_SECONDS }
  end
end

function particles.update(time)
  if time >= next_star then
    next_star = time + SECONDS_BETWEEN_STARS
    particles.drop_star(kiln.random(2, 3.5), kiln.random(0, 3))
  end
  while stars[1] and time >= stars[1].lands do
    local star = table.remove(stars, 1)
    star.trail:destroy()
    if enabled then
      kiln.particles.burst("emitters/sparks", star.x, plan.floor + 0.02, star.z)
      kiln.particles.burst("emitters/debris", star.x, plan.floor + 0.02, star.z, { tint = plan.amber })
    end
  end
end

particles.source("emitters/motes", { position = { 0, plan.floor + 1.25, 0 } })

return particles
