-- The temple and its evening. It is made before the first scene, so it outlasts them all.
local arena = {}

--- How far from the middle a fighter may go, in metres.
arena.RADIUS = 9.6

local HAZE = "#ffb48e"

function arena.build()
  kiln.set_sky { zenith = "#3b3f94", horizon = HAZE, sun_size = 0.05 }
  kiln.set_fog(30, 290, HAZE)
  kiln.light.sun {
    direction = { 0.45, -0.6, -0.7 },
    color = "#ffdcb4",
    intensity = 0.95,
    shadows = true,
    shadow_distance = 36,
    shadow_size = 1024,
  }
  kiln.light.ambient("#b0a8d4", "#c09888")
  -- The players face each other, so one of them always looks at the side that the sun misses.
  kiln.light.point { position = { 10, 5, -13 }, color = "#ffe4d0", intensity = 0.7, range = 34 }
  kiln.picture.set_bloom { strength = 0.5, threshold = 1.3 }

  local temple = kiln.spawn { model = "models/arena.dae" }
  temple:set_particle_obstacle("plane")
  for _, brazier in ipairs(temple:model():nodes("Fire")) do
    kiln.particles.source("emitters/flame", { position = brazier.position, tint = "#ff8a30" })
  end
end

return arena
