-- Everything that is drawn over a match.
local Fighter = require("fighter")

local hud = kiln.hud
local display = {}

display.INK, display.PAPER = "#1d1530", "#fff3e0"
local INK, PAPER = display.INK, display.PAPER
local BAR = 170

--- A menu's button; `desc` says where it is.
function display.button(label, desc)
  desc.anchor, desc.width, desc.height, desc.size = "bottom", 120, 30, 15
  desc.background, desc.color = INK .. "e0", PAPER
  return hud.button(label, desc)
end

--- Name, health, spirit and rounds won, in a top corner of the player's part of the screen.
local function panel(fighter, label, anchor, top, rounds)
  local color, inwards = fighter.kind.color, anchor == "top_left" and 1 or -1
  local function at(x, y, desc)
    desc.anchor, desc.x, desc.y = anchor, x * inwards, top + y
    return desc
  end
  hud.rect(at(8, 7, { width = BAR + 16, height = 42, radius = 6, color = INK .. "b8" }))
  hud.text(label, at(16, 10, { size = 12, color = PAPER }))
  local health = at(16, 26, { width = BAR, height = 10, radius = 3, color = PAPER, background = "#0008" })
  hud.bar(fighter.shown_health / Fighter.HEALTH, health)
  health.color, health.background = color, "#0000"
  hud.bar(fighter.health / Fighter.HEALTH, health)
  -- One cell for each breath that it can hold.
  for cell = 0, 1 do
    local filled = fighter.spirit / Fighter.BREATH_COST - cell
    local desc = { width = BAR / 2 - 2, height = 4, radius = 2, color = filled >= 1 and "#ffe070" or "#9a8cb0" }
    hud.bar(math.max(0, math.min(1, filled)), at(16 + cell * (BAR / 2 + 2), 39, desc))
  end
  for round = 1, rounds do
    local fill = fighter.wins >= round and "#ffe070" or "#fff3"
    hud.rect(at(BAR + 20 - round * 13, 14, { width = 7, height = 7, angle = math.pi / 4, color = fill }))
  end
end

function display.match(match, layout)
  local width, height = hud.size()
  for _, seam in ipairs(layout.seams) do
    local x, y, across, down = table.unpack(seam)
    x, y = x * width - 1.5, y * height - 1.5
    hud.rect { x = x, y = y, width = across * width + 3, height = down * height + 3, color = INK }
  end
  local stacked = layout.split == "top_bottom"
  local ember, frost = table.unpack(match.fighters)
  panel(ember, "EMBER", "top_left", 0, match.WINS_NEEDED)
  local label = match.bot and "FROST  ·  bot" or "FROST"
  panel(frost, label, stacked and "top_left" or "top_right", stacked and height / 2 or 0, match.WINS_NEEDED)
  hud.text(("%d"):format(math.ceil(match.clock)), {
    anchor = stacked and "center" or "top",
    y = stacked and 0 or 8,
    width = 40,
    align = "center",
    size = 16,
    padding = 3,
    radius = 8,
    color = match.clock < 10 and "#ff7060" or PAPER,
    background = INK,
  })
end

--- Large words on a plaque that opens in its first moments: in the middle, unless `desc` says otherwise.
function display.banner(text, seconds, color, desc)
  desc = desc or { anchor = "center", width = 230 }
  local open = math.min(1, 0.1 + seconds * 7)
  desc.pivot, desc.height, desc.radius = "center", 52 * open, 10
  desc.color, desc.outline, desc.outline_color = INK, 2, color or PAPER
  hud.rect(desc)
  local label = { anchor = desc.anchor, pivot = "center", y = desc.y, size = 34, color = desc.outline_color }
  label.opacity = open
  hud.text(text, label)
end

function display.note(text)
  hud.text(text, { anchor = "bottom", y = -8, size = 11, radius = 6, color = PAPER, background = INK .. "b8" })
end

return display
