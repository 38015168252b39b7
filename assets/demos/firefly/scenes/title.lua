local Firefly = require("firefly")
local cue = require("cue")
local daylight = require("daylight")
local hud = require("hud")
local land = require("land")
local lanterns = require("lanterns")
local title = {}

local camera, firefly, began

local function path(time)
  local angle = time * 0.7 + 0.6
  return math.sin(angle) * 1.9, land.EYES + 0.15 + math.sin(time * 3.2) * 0.17, -3.8 + math.cos(angle) * 0.9
end

function title.start()
  began = kiln.time()
  camera = kiln.camera.perspective { position = { 0, land.EYES, 0 }, look_at = { 0, land.EYES + 0.9, -10 } }
  daylight.set(0, 0.9)
  for _, lantern in ipairs(lanterns.new()) do lantern:kindle() end
  kiln.particles.source("emitters/motes", { position = { 0, land.GLADE + 0.5, 0 } })
  kiln.sound.music("sounds/night", 2)

  firefly = Firefly.new(path(-0.02))
  firefly:fly_to(path(0))
  firefly:shine(1)
  firefly.buzz:set_volume(0.3)
  -- The tail that it would have left, for the very first frame.
  for age = 0.1, 2.2, 0.015 do
    local x, y, z = path(-age)
    local tint = { 1, 1 - age * 0.12, 0.6, 1 - age / 2.3 }
    kiln.particles.burst("emitters/tail", x, y + kiln.random(-0.03, 0.03) * age, z, {
      count = 1, tint = tint, scale = 1 - age * 0.3,
    })
  end
end

function title.update()
  local time = kiln.time() - began
  firefly:fly_to(path(time))
  camera:set_angles(math.sin(time * 0.15) * 0.08, 0.09)

  hud.line("F I R E F L Y", -138, 44)
  hud.line("Find it by ear, four times, and the sun will rise. Best with headphones.", -104, 12, "#cfe0ff")
  if hud.button("Begin", -82, 126, true) then kiln.scene.switch("scenes/glade") end
  if hud.button(cue.on and "Visual cue: on" or "Visual cue: off", 82, 126) then cue.toggle() end
  hud.line(hud.by_device(
    "Mouse: point and aim   ·   Click: shoot   ·   V: visual cue   ·   R: restart",
    "Sticks: point and aim   ·   Right trigger: shoot   ·   Y: visual cue   ·   Back: restart",
    "Drag: point and aim   ·   Tap: shoot"
  ), 158, 11, "#cfe0ff")
end

function title.on_message(name)
  if name == "state" then kiln.send("state", { stage = "title" }) end
end

return title
