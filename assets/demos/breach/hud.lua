-- The objective, the crosshair with its prompt, notices, and flashes between scenes.
local hud = {}

local OBJECTIVE = { x = 22, y = 28, size = 13, color = "#e6f2ff" }
local HEADING = { x = 22, y = 14, size = 10, color = "#ffb84d" }
local PANEL = { x = 14, y = 10, height = 39, color = "#0b1220c0" }
local RULE = { x = 14, y = 10, width = 2, height = 39, color = "#ffb84d" }
local DOT = { anchor = "center", width = 3, height = 3, radius = 2, color = "#fffc" }
local RING = { anchor = "center", width = 14, height = 14, radius = 7, color = "#0000", outline = 1.2 }
local PROMPT = { anchor = "center", y = 100, size = 12, background = "#0b1220c0", radius = 4 }
local NOTICE = { anchor = "bottom", y = -18, size = 13, background = "#0b1220c0", radius = 4 }
local FLASH_SECONDS = 0.6

local notice, notice_until = "", 0
local flash, flash_until = { color = "#000" }, 0

function hud.notify(text)
  notice, notice_until = text, kiln.time() + 2.5
end

--- Covers the picture with a colour that fades away.
function hud.flash(color)
  flash.color, flash_until = color, kiln.time() + FLASH_SECONDS
end

--- Chooses the words for the device in use.
function hud.by_device(keyboard, gamepad, touch)
  local device = kiln.input.device()
  return device == "gamepad" and gamepad or device == "touch" and touch or keyboard
end

function hud.draw_notice()
  if kiln.time() < notice_until then
    kiln.hud.text(notice, NOTICE)
  end
end

---@param stage Stage
---@param prompt string? What a click would do.
function hud.draw(stage, prompt)
  if kiln.time() < flash_until then
    flash.opacity = (flash_until - kiln.time()) / FLASH_SECONDS
    kiln.hud.rect(flash)
  end
  if stage.objective then
    PANEL.width = kiln.hud.measure(stage.objective, OBJECTIVE) + 18
    kiln.hud.rect(PANEL)
    kiln.hud.rect(RULE)
    kiln.hud.text(stage.heading, HEADING)
    kiln.hud.text(stage.objective, OBJECTIVE)
  end
  kiln.hud.rect(DOT)
  if prompt then
    kiln.hud.rect(RING)
    kiln.hud.text(prompt, PROMPT)
  end
  hud.draw_notice()
end

return hud
