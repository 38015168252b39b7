local autopilot = require("autopilot")
local controls = require("controls")
local game = require("game")
local hud = require("hud")
local props = require("props")

controls.bind()
props.light_lamps()
kiln.picture.set_bloom { strength = 0.55, threshold = 1 }

local SCENES = {
  title = require("scenes.title"),
  office = require("scenes.office"),
  cyberspace = require("scenes.cyberspace"),
  core = require("scenes.core"),
  won = require("scenes.marble").won,
  lost = require("scenes.marble").lost,
}
for name, scene in pairs(SCENES) do
  kiln.scene.define(name, scene)
end
kiln.scene.switch("title")

function kiln.update()
  local notice = controls.update()
  if notice then
    hud.notify(notice)
  end
  if kiln.input.pressed("restart") then
    game.restart()
  end
  autopilot.update()
end

function kiln.on_control(_, down)
  if down then
    autopilot.stop()
  end
end

-- The page can start a demonstration, and ask how things stand.
function kiln.on_message(name, value)
  if name == "demonstrate" then
    autopilot.start(value)
  elseif name == "report" then
    kiln.send("report", game.report())
  end
end
