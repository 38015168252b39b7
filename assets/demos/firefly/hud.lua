-- What the scenes draw over the picture.
local hud = {}

local rect, text = kiln.hud.rect, kiln.hud.text
local CREAM, GOLD, SHADOW = "#fff6e0", "#ffd66a", "#000a"

function hud.by_device(keyboard, gamepad, touch)
  local device = kiln.input.device()
  return device == "gamepad" and gamepad or device == "touch" and touch or keyboard
end

function hud.line(words, y, size, color)
  text(words, { anchor = "center", y = y, size = size, color = color or CREAM, shadow = SHADOW })
end

function hud.hint(words)
  text(words, {
    anchor = "bottom", y = -22, size = 13, color = CREAM, background = "#0a102880", radius = 8, padding = 7,
  })
end

function hud.button(label, x, y, focus)
  return kiln.hud.button(label, {
    anchor = "center", x = x, y = y, width = 150, height = 30, size = 14, radius = 15, focus = focus,
    color = focus and "#1a1830" or CREAM, background = focus and GOLD or "#141c40d0",
  })
end

local bead = { anchor = "center" }
local function dot(x, y, size, color)
  bead.x, bead.y, bead.width, bead.height, bead.radius, bead.color = x, y, size, size, size / 2, color
  rect(bead)
end

--- A ring of beads round the middle, which fills clockwise.
function hud.ring(fraction)
  for i = 0, 19 do
    local angle, lit = i / 20 * 2 * math.pi, i < fraction * 20
    dot(math.sin(angle) * 20, -math.cos(angle) * 20, lit and 4 or 2, lit and "#e4ff8a" or "#ffffff60")
  end
end

--- The marks below the dot are where an arrow falls at 10, 20 and 30 metres.
function hud.sight(pull)
  local size = 22 - pull * 12
  rect { anchor = "center", width = size, height = size, radius = size / 2, color = "#0000", outline = 1 }
  dot(0, 0, 5, "#0008")
  dot(0, 0, 3, CREAM)
  for mark = 1, 3 do
    rect { anchor = "center", y = mark * 8.7, width = 9 - mark * 2, height = 1, color = CREAM, opacity = pull }
  end
end

function hud.lamps(lit, count)
  for i = 1, count do
    rect {
      anchor = "top", x = (i - (count + 1) / 2) * 20, y = 16, width = 10, height = 10, radius = 2, angle = math.pi / 4,
      color = i <= lit and GOLD or "#0a102860", outline = 1, outline_color = "#fff6e0b0",
    }
  end
end

function hud.quiver(count)
  text(("↑"):rep(count), { x = 14, y = 8, size = 16, color = count > 3 and CREAM or "#ff8060", shadow = SHADOW })
  text(count == 1 and "1 arrow" or count .. " arrows", { x = 16, y = 30, size = 11, color = CREAM, shadow = SHADOW })
end

return hud
