-- The two rivals square up behind the menu.
local chimera = require("chimera")
local controls = require("controls")
local display = require("display")
local match = require("scenes.match")

local hud = kiln.hud
local title = {}
local camera, began

local KEYS = {
  { "", "Run", "Maul", "Breath", "Guard", "Layout", color = "#c8b8e0" },
  { "Ember", "W A S D", "F", "G", "H", "V", color = chimera.KINDS[1].color },
  { "Frost", "Arrows", "J", "K", "L", "V", color = chimera.KINDS[2].color },
  { "Gamepads", "Stick", "A", "X", "B", "Y", color = display.PAPER },
}

local function drift()
  local angle = 0.22 * math.sin((kiln.time() - began) * 0.25)
  camera:set_position(9.6 * math.sin(angle), 1.9, 9.6 * math.cos(angle))
  camera:look_at(0, 1.35, 0)
  local width, height = kiln.view.get(1):size()
  kiln.camera.set_fov(camera, math.max(0.75, 2 * math.atan(0.68 * height / math.max(width, 1))))
end

function title.start()
  controls.show_touch(false)
  kiln.sound.music("sounds/theme", 1)
  chimera.spawn(chimera.KINDS[1], -2.7, 0, -2.1):play("roar", { time = 0.25, speed = 0.7 })
  chimera.spawn(chimera.KINDS[2], 2.9, 0.3, 2.15):play("idle")
  camera, began = kiln.camera.perspective(), kiln.time()
  kiln.view.split("single", camera)
  drift()
end

local function begin(players, watching)
  match.players, match.watching = players, watching
  kiln.sound.play("sounds/block", { persistent = true })
  kiln.scene.switch("scenes/match")
end

function title.update()
  drift()
  hud.text("D U E L", { anchor = "top", y = 4, size = 54, color = display.PAPER, shadow = display.INK })
  hud.text("First to two rounds", { anchor = "top", y = 70, size = 12, radius = 8, background = display.INK .. "d0" })
  hud.rect { anchor = "bottom", y = -8, width = 380, height = 62, radius = 8, color = display.INK .. "d0" }
  for row, cells in ipairs(KEYS) do
    for column, text in ipairs(cells) do
      local x, y = column * 60 - 207, row * 14 - 74
      hud.text(text, { anchor = "bottom", pivot = "center", x = x, y = y, size = 11, color = cells.color })
    end
  end
  if display.button("One player", { x = -130, y = -76, focus = true }) then
    begin(1)
  end
  if display.button("Two players", { y = -76 }) then
    begin(2)
  end
  if display.button("Watch", { x = 130, y = -76 }) then
    begin(1, true)
  end
end

function title.on_message(name)
  if name == "state" then
    kiln.send("state", { phase = "title" })
  end
end

return title
