-- A shrine on the sea at dusk, with a switch for every effect in it.
local banner, heart, keeper, lights = require("banner"), require("heart"), require("keeper"), require("lights")
local panel, particles, switches, views = require("panel"), require("particles"), require("switches"), require("views")

local input = kiln.input
local RADIANS_PER_PIXEL, LONGEST_CLICK = 0.005, 6

kiln.set_clear_color(0.03, 0.04, 0.09)
kiln.light.ambient({ 0.3, 0.33, 0.5 }, { 0.24, 0.2, 0.28 })
input.touch_sticks(false, false)

local pointer_x, pointer_y, dragged = 0, 0, 0

local function steer(dt)
  local x, y = input.pointer()
  local across, down = x - pointer_x, y - pointer_y
  pointer_x, pointer_y = x, y
  if input.pressed("fire") then
    dragged = 0
  elseif input.down("fire") then
    dragged = dragged + math.abs(across) + math.abs(down)
    views.turn(-across * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL, 0)
  end
  if input.released("fire") and dragged < LONGEST_CLICK then
    local floor_x, floor_z = views.floor_at(x, y)
    if floor_x then
      particles.drop_star(floor_x, floor_z)
    end
  end
  views.turn(input.axis("move_x") * dt, input.axis("move_y") * dt * 0.6, input.wheel() * 0.08)
end

local function animate(time)
  heart.update(time)
  keeper.update(time)
  lights.update(time)
  particles.update(time)
  banner.update(time)
end

local function attend(dt)
  panel.update()
  steer(dt)
  views.update(kiln.time())
  if switches.Lines.on then
    lights.outline()
  end
end

function kiln.update(dt)
  animate(kiln.time())
  attend(dt)
end

kiln.on_paused = attend

--- The page may work the switches too: element.send("flip", "Bloom").
function kiln.on_message(name, label)
  if name == "flip" and type(label) == "string" and type(switches[label]) == "table" then
    switches.flip(switches[label])
  end
end

animate(0)
views.update(0)
