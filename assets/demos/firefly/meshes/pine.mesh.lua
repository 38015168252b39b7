local carve = require("art.carve")

local parts = { carve.turned("#5a4034", 4, { 0.14, 1.4, 0.22, -0.5 }) }
for tier, color in ipairs { "#24564a", "#2b6650", "#377656", "#48875a" } do
  local radius, y = 2 - tier * 0.36, tier * 1.15 - 0.1
  parts[tier + 1] = carve.turned(color, 6, { 0, y + 2.1, radius, y, 0, y + 0.2 }):rotate("y", tier * 0.5)
end
return carve.finish(parts)
