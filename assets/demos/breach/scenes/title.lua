-- The title screen, over the AI's chamber.
local Mind = require("mind")
local autopilot = require("autopilot")
local controls = require("controls")
local core = require("scenes.core")
local game = require("game")
local hud = require("hud")
local props = require("props")

local title = {}
local camera, mind, drone

local function drift()
  local time = kiln.time()
  camera:set_position(-1.6 + 0.7 * math.sin(time * 0.2), 2.3, -41.6)
  camera:look_at(-2.9, 2.6, -50)
  drone:set_position(-3.1, 3.1 + 0.12 * math.sin(time * 1.7), -48.2)
  drone:set_angles(0.5, 0.25, 0.08 * math.sin(time))
end

function title.start()
  game.enter({ things = {} }, core.MOOD)
  controls.show_touch(false)
  core.build()
  mind, drone = Mind.spawn(), props.drone { 0, 0, 0 }
  drone:set_scale(0.7)
  props.light("#ffd9b0", 0.9, 8, -2, 3.6, -44)
  camera = kiln.camera.perspective { fov = math.rad(54) }
  drift()
end

function title.update(dt)
  drift()
  mind:update(dt)
  local text = kiln.hud.text
  kiln.hud.rect { anchor = "left", width = 252, color = "#060a14c8" }
  text("BREACH", { anchor = "left", x = 22, y = -122, size = 52, color = "#ffffff", shadow = "#ff2f8a" })
  text("Get in. Stay unseen. Pull the plug.", { anchor = "left", x = 25, y = -84, size = 13, color = "#ffb84d" })
  for row, control in ipairs(hud.by_device(controls.list, controls.gamepad_list, controls.touch_list)) do
    text(control[1], { anchor = "left", x = 25, y = row * 18 - 62, size = 11, color = "#6fe4ff" })
    text(control[2], { anchor = "left", x = 118, y = row * 18 - 62, size = 11, color = "#c9d6e6" })
  end
  local play = { anchor = "left", x = 25, y = 116, width = 96, background = "#c4266e", focus = true }
  if kiln.hud.button("Play", play) then
    game.restart()
  end
  if kiln.hud.button("Watch", { anchor = "left", x = 131, y = 116, width = 96, background = "#26344c" }) then
    autopilot.start("win")
  end
  hud.draw_notice()
end

return title
