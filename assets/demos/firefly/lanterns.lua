-- Four stone lanterns: the firefly lights one each time that it is found.
local daylight = require("daylight")
local land = require("land")
local scenery = require("scenery")
local lanterns = {}

local PLACES = { { -3.8, -7 }, { 4.6, -8 }, { 6, 5 }, { -6, 4 } }
local Lantern = {}
Lantern.__index = Lantern

function lanterns.new()
  local all = {}
  for i, at in ipairs(PLACES) do
    scenery.place("meshes/lantern", at[1], at[2], { body = {} })
    local position = { at[1], land.GLADE + 1.31, at[2] }
    local flame = kiln.spawn {
      mesh = "meshes/flame", material = "effects/land", position = position, hidden = true, no_shadow = true,
    }
    -- A little towards the player, so that it also falls on the lantern's own stone.
    local towards = { -at[1] * 0.09, 0, -at[2] * 0.09 }
    local light = kiln.light.point { parent = flame, position = towards, color = "#ff9c48", range = 6 }
    all[i] = setmetatable({ position = position, flame = flame, light = light }, Lantern)
  end
  return all
end

function Lantern:kindle()
  self.flame:set_visible(true)
  local phase = self.position[1]
  local function flicker()
    local time = kiln.time() + phase
    local waver = 1 + 0.07 * math.sin(time * 9) + 0.05 * math.sin(time * 23)
    kiln.light.set_intensity(self.light, (1.5 - daylight.hour * 1.3) * waver)
  end
  flicker()
  kiln.every(0.05, flicker)
end

return lanterns
