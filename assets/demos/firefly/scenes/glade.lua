-- One play: the night, the dawn, the morning and the ending.
local Morning = require("morning")
local Night = require("night")
local cue = require("cue")
local dawn = require("dawn")
local hud = require("hud")
local land = require("land")
local lanterns = require("lanterns")
local glade = {}

local stage, camera, night, morning
local skip_night = false

local function play(lamps)
  if night then
    kiln.wait_until(function() return night.over end)
    kiln.run(function()
      local x, z = land.around(land.SUN_BEARING, 30)
      night.firefly.buzz:stop(5)
      night.firefly:swoop(7, function() return x, 6, z end)
      night.firefly.object:destroy()
    end)
  else
    for _, lantern in ipairs(lamps) do lantern:kindle() end
  end
  stage = "dawn"
  kiln.input.touch_button("cue")
  dawn.rise(camera, night and 9 or 0.1)

  stage, morning = "morning", Morning.new(camera)
  kiln.input.touch_button("fire", "Draw")
  kiln.wait_until(function() return morning.result end)
  kiln.wait(1.5)

  stage = morning.result
  morning.bow.body:set_visible(false)
  kiln.input.touch_button("fire")
  kiln.input.lock_pointer(false)
  kiln.sound.play(stage == "won" and "sounds/sunrise" or "sounds/chime", { pitch = stage == "won" and 2 or 0.375 })
  if stage == "won" then
    kiln.every(0.3, function()
      local position = { camera:to_world(kiln.random(-9, 9), kiln.random(2, 6), -12) }
      kiln.particles.burst("emitters/pieces", position, { tint = { 1, kiln.random(0.3, 1), kiln.random(0.2, 0.8) } })
    end)
  end
end

function glade.start()
  camera = kiln.camera.fps { position = { 0, land.EYES, 0 }, look_at = { 0, land.EYES + 0.9, -10 }, speed = 0 }
  local lamps = lanterns.new()
  stage, morning = "night", nil
  night = not skip_night and Night.new(camera, lamps) or nil
  skip_night = false
  kiln.input.lock_pointer(true)
  kiln.input.touch_button("fire")
  kiln.input.touch_button("cue", "Cue")
  kiln.run(function() play(lamps) end)
end

local function ending()
  local won = stage == "won"
  kiln.hud.rect { anchor = "center", y = 100, width = 360, height = 124, radius = 14, color = "#101838c0" }
  hud.line(won and "Good morning" or "Out of arrows", 64, 26)
  hud.line(won and ("Every target down. Arrows shot: %d. Bullseyes: %d."):format(morning.shots, morning.bullseyes)
    or ("Targets still standing: %d."):format(#morning.targets), 94, 13)
  local again, from_night = hud.button("Shoot again", -82, 132, not won), hud.button("Back to the night", 82, 132, won)
  skip_night = again
  if again or from_night then kiln.scene.restart() end
end

function glade.update(dt)
  if stage == "night" then night:update(dt) end
  if morning then morning:update(dt) end
  if stage == "won" or stage == "lost" then ending() end
  if kiln.input.pressed("restart") then kiln.scene.restart() end
end

local function report()
  local state = { stage = stage, cue = cue.on, eyes = { camera:position() }, facing = { camera:forward() } }
  if stage == "night" then
    state.found, state.hiding = night.found, night.hiding == true
    state.buzz, state.brightness = { night.firefly.object:position() }, night.firefly.brightness
  elseif morning then
    state.arrows, state.pieces, state.targets = morning.arrows, kiln.particles.count("emitters/pieces"), {}
    for i, target in ipairs(morning.targets) do
      state.targets[i] = { position = { target.object:position() }, velocity = { target.object:velocity() } }
    end
  end
  kiln.send("state", state)
end

-- The page can ask what a player would hear and see, this many seconds from now.
function glade.on_message(name, seconds)
  if name == "state" then kiln.after(seconds or 0, report) end
end

return glade
