-- The listening game: the firefly circles in the dark until the player has pointed at it for a moment.
local Firefly = require("firefly")
local cue = require("cue")
local daylight = require("daylight")
local hud = require("hud")
local land = require("land")
local Night = { FINDS = 4 }
Night.__index = Night

local SECONDS_TO_FIND = 1.1
local PRAISE = { "There it is.", "Two lanterns.", "One more.", "The night is over." }
-- Each round it is farther, faster and harder to point at. Speeds are in radians a second, and `aim` in radians.
local ROUNDS = {
  { distance = 4, speed = 0.1, wave = 0.3, aim = 0.24 },
  { distance = 5, speed = -0.15, wave = 0.5, aim = 0.21 },
  { distance = 6, speed = 0.2, wave = 0.8, aim = 0.18 },
  { distance = 7, speed = -0.26, wave = 1.1, aim = 0.16 },
}

function Night.new(camera, lanterns)
  local firefly = Firefly.new(0.4, land.EYES - 0.2, -2)
  local self = setmetatable({ camera = camera, lanterns = lanterns, firefly = firefly, found = 0, held = 0 }, Night)
  self.motes = kiln.particles.source("emitters/motes", { position = { 0, land.GLADE + 0.5, 0 } })
  self.crickets = kiln.sound.play("sounds/crickets", { loop = true, volume = 0.12, group = "ambience" })
  kiln.sound.music("sounds/night", 2)
  kiln.sound.set_group_volume("music", 0.4)
  daylight.set(0, 0.2)
  firefly:shine(1)
  kiln.run(function() self:hide() end)
  return self
end

--- Where its circle and its sine wave have brought it.
function Night:orbit()
  local round, time = self.round, kiln.time() - self.began
  local x, z = land.around(self.bearing + round.speed * time, round.distance)
  return x, land.EYES + 0.3 + math.sin(time * 1.7) * round.wave, z
end

--- It puts out its lamp, and goes to somewhere out of sight.
function Night:hide()
  local x, _, z = self.camera:forward()
  self.round, self.began = ROUNDS[self.found + 1], kiln.time()
  self.bearing = math.atan(x, -z) + kiln.random(1.4, 2 * math.pi - 1.4)
  self.firefly:swoop(2, function() return self:orbit() end, function(progress)
    self.firefly:shine(cue.on and 1 or land.ramp(0.3, 0.05, progress))
  end)
  self.hiding = true
end

function Night:reveal()
  local firefly, lantern = self.firefly, self.lanterns[self.found + 1]
  self.hiding, self.held, self.found = false, 0, self.found + 1
  firefly:shine(1)
  firefly.buzz:set_pitch(1)
  firefly.object:set_scale(1.5)
  kiln.particles.burst("emitters/sparks", { firefly.object:position() })
  kiln.sound.play("sounds/chime", { pitch = 2 ^ (({ -5, -2, 0, 7 })[self.found] / 12) })
  kiln.run(function()
    firefly:swoop(2.2, function() return table.unpack(lantern.position) end, function(progress)
      local done = self.found - 1 + progress
      daylight.set(done * 0.03, 0.2 + done * 0.25)
    end)
    lantern:kindle()
    kiln.particles.burst("emitters/sparks", lantern.position)
    kiln.sound.play("sounds/chime", { position = lantern.position, pitch = 0.5, distance = 8 })
    if self.found < Night.FINDS then return self:hide() end
    self.motes:set_emitting(false)
    self.crickets:stop(4)
    self.over = true
  end)
end

--- The radians from where the player points to the firefly. Height is hard to hear, so it counts for less.
function Night:error()
  local x, y, z = self.camera:to_local(self.firefly.object:position())
  return math.atan(math.sqrt(x * x + y * y * 0.25), -z)
end

function Night:update(dt)
  if self.hiding then
    local firefly, off, aim = self.firefly, self:error(), self.round.aim
    firefly:fly_to(self:orbit())
    self.held = math.max(0, self.held + (off < aim and dt or -dt) / SECONDS_TO_FIND)
    firefly:shine(cue.on and 1 or math.min(1, self.held * 1.5))
    -- A higher note tells front from back, even through a phone's one speaker.
    firefly.buzz:set_pitch(0.85 + 0.3 * land.ramp(math.pi, 0, off) + 0.3 * self.held)
    if self.held >= 1 then self:reveal() end
  end
  hud.ring(self.held)
  hud.lamps(self.found, Night.FINDS)
  if not self.hiding then
    if self.found > 0 then hud.hint(PRAISE[self.found]) end
    return
  end
  if cue.on then cue.draw(self.camera, self.firefly.object) end
  if self.found == 0 or kiln.time() - self.began > 15 then
    hud.hint("Turn towards the buzz, and keep pointing at it." .. (cue.on and "" or "\n" .. cue.offer()))
  end
end

return Night
