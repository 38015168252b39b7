-- For those who cannot hear the buzz: ripples on the side that it comes from. The choice is remembered.
local hud = require("hud")
local cue = { on = kiln.save.get("cue", false) }

local dot = { anchor = "center", width = 4, height = 4, radius = 2, color = "#e4ff8a" }

function cue.toggle()
  cue.on = not cue.on
  kiln.save.set("cue", cue.on)
end

function cue.offer()
  return hud.by_device("Can't hear it? Press V.", "Can't hear it? Press Y.", "Can't hear it? Tap Cue.")
end

--- Draws the ripples, unless the camera is all but facing the object.
function cue.draw(camera, object)
  local x, y, z = camera:to_local(object:position())
  local off = math.atan(math.sqrt(x * x + y * y), -z)
  if off < 0.2 then return end
  local side = math.atan(z > 0 and 0 or -y, x)
  for ripple = 0, 2 do
    local age = (kiln.time() * 0.9 + ripple / 3) % 1
    local radius = 36 + off * 14 + (1 - age) * 30
    for i = -4, 4 do
      dot.x, dot.y = math.cos(side + i * 0.08) * radius, math.sin(side + i * 0.08) * radius
      dot.opacity = math.sin(age * math.pi) * (1 - math.abs(i) / 6)
      kiln.hud.rect(dot)
    end
  end
end

return cue
