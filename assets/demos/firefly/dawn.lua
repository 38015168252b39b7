-- The reward: the sun comes up through the gate, flowers open in a wave, and the birds begin.
local daylight = require("daylight")
local land = require("land")
local scenery = require("scenery")
local dawn = {}

local PETALS = { "#ffffff", "#ffd84a", "#ff8fb8", "#b9a0ff", "#ff7a58" }

local function sow()
  local flowers = {}
  scenery.strew(130, 3, 15, 3, 99, function(x, z)
    local desc = { material = "materials/plants", tint = PETALS[#flowers % 5 + 1], hidden = true, no_shadow = true }
    flowers[#flowers + 1] = { object = scenery.place("meshes/flowers", x, z, desc), opens = 0.68 + z / 100 }
  end)
  return flowers
end

local function sing()
  local x, z = land.around(kiln.random(0, 2 * math.pi), 14)
  kiln.sound.play("sounds/bird", { position = { x, 7, z }, pitch = kiln.random(0.8, 1.25), group = "ambience" })
end

--- Turns the player gently to the lake, where the sun will rise.
local function face_sunrise(camera)
  local turned = { kiln.quat.slerp({ camera:rotation() }, { kiln.quat.angles(-land.SUN_BEARING * 0.6, 0.07) }, 0.03) }
  camera:set_rotation(turned)
end

--- In a coroutine: brings the morning over these seconds.
function dawn.rise(camera, seconds)
  local flowers, from, steps = sow(), daylight.hour, math.floor(seconds * 60)
  kiln.sound.music(nil, 2)
  kiln.after(seconds * 0.15, function() kiln.sound.play("sounds/sunrise") end)
  for step = 1, steps do
    local hour = from + (1 - from) * step / steps
    daylight.set(hour, 1.2)
    if step < 150 then face_sunrise(camera) end
    for _, flower in ipairs(flowers) do
      if hour > flower.opens and flower.size ~= 1 then
        flower.size = land.ramp(0, 0.12, hour - flower.opens)
        flower.object:set_visible(true)
        flower.object:set_scale(0.01 + flower.size)
      end
    end
    kiln.wait(0)
  end
  kiln.particles.source("emitters/petals", { position = { -3, 6, -2 } })
  kiln.every(1.9, sing)
  kiln.sound.set_group_volume("music", 0.8)
  kiln.sound.music("sounds/morning", 1)
end

return dawn
