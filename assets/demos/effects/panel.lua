-- The title, the switches and the views' labels. Lengths are CSS pixels, so that a finger can work them on a phone.
local switches, views = require("switches"), require("views")
local panel = {}

local hud = kiln.hud
local MARGIN, GAP, HEIGHT, TEXT_SIZE, SLIDER_WIDTH = 10, 4, 24, 12, 90
local CREAM, MUTED, NIGHT = { 1, 0.93, 0.84 }, { 0.68, 0.68, 0.78 }, { 0.04, 0.05, 0.12, 0.62 }
local LIT, SHADOW = { 0.13, 0.36, 0.44, 0.8 }, { 0, 0, 0.1, 0.5 }

hud.set_reference(0, 0)
local is_open, exposure = nil, 0.5
local rows, rows_width = {}, nil

-- One table serves every button, so a frame makes no garbage.
local chip = { anchor = "bottom_left", height = HEIGHT, size = TEXT_SIZE, radius = HEIGHT / 2, padding = 2 }
local title = { x = 16, y = 10, size = 22, color = CREAM, shadow = SHADOW }
local caption = { x = 16, y = 38, size = TEXT_SIZE, color = CREAM, opacity = 0.75, shadow = SHADOW }
local view_label = { anchor = "top", y = MARGIN, size = TEXT_SIZE, color = CREAM, background = NIGHT, radius = 6 }
local slider = { y = MARGIN + HEIGHT + 8, width = SLIDER_WIDTH, height = 14, color = CREAM }
local slider_label = { y = slider.y + 16, size = 10, color = CREAM, opacity = 0.75 }

--- Breaks the switches into as few rows as fit, of about equal length.
local function lay_out(width)
  local total = 0
  for _, switch in ipairs(switches) do
    switch.width = math.ceil((hud.measure(switch.label, { size = TEXT_SIZE }))) + 16
    total = total + switch.width + GAP
  end
  local room = math.max(width - 2 * MARGIN, 100)
  local even = math.min(total / math.ceil(total / room) + 40, room)
  rows, rows_width = {}, width
  for _, switch in ipairs(switches) do
    if #rows == 0 or rows[#rows].width + switch.width > even then
      rows[#rows + 1] = { width = 0 }
    end
    local row = rows[#rows]
    row[#row + 1], row.width = switch, row.width + switch.width + GAP
  end
end

local function button(label, on, anchor, x, y, width)
  chip.anchor, chip.x, chip.y, chip.width = anchor, x, y, width
  chip.color, chip.background = on and CREAM or MUTED, on and LIT or NIGHT
  return hud.button(label, chip)
end

local function draw_switches(width)
  if width ~= rows_width then
    lay_out(width)
  end
  for number, row in ipairs(rows) do
    local x, y = (width - row.width + GAP) // 2, -MARGIN - (#rows - number) * (HEIGHT + GAP)
    for _, switch in ipairs(row) do
      if button(switch.label, switch.on, "bottom_left", x, y, switch.width) then
        switches.flip(switch)
      end
      x = x + switch.width + GAP
    end
  end
  exposure = hud.slider(exposure, slider)
  hud.text("Brightness", slider_label)
  kiln.picture.set_exposure(2 ^ (exposure * 4 - 2))
end

function panel.update()
  for number = 1, views.count > 1 and views.count or 0 do
    hud.use_view(kiln.view.get(number))
    hud.text(views.names[number], view_label)
  end
  hud.use_view()
  local width, height = hud.size()
  -- The statistics take the top right, so the controls there move to the title's place.
  slider.anchor = switches.Stats.on and "top_left" or "top_right"
  slider.x = switches.Stats.on and MARGIN or -MARGIN
  slider_label.anchor, slider_label.x = slider.anchor, slider.x
  if not switches.Stats.on and views.count == 1 and width >= 320 then
    hud.text("The Tide Shrine", title)
    hud.text("Drag to look round. Click the floor.", caption)
  end
  -- Until the visitor chooses, a small canvas keeps its picture clear.
  local shown = is_open or is_open == nil and width * height >= 330000
  if button("Switches", shown, slider.anchor, slider.x, MARGIN, SLIDER_WIDTH) then
    is_open = not shown
  end
  if shown then
    draw_switches(width)
  end
end

return panel
