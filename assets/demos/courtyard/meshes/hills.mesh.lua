local m = require("modelling")

local parts = {}
for i = 1, 22 do
  local angle, distance = i * 2 * math.pi / 22, 85 + m.noise(i) * 45
  local color = m.blend({ 0.36, 0.52, 0.36 }, { 0.5, 0.58, 0.42 }, m.noise(i, 4))
  local hill = m.lump(color, 1, i):scale(30, 7 + m.noise(i, 9) * 13, 30)
  parts[i] = hill:move(distance * math.sin(angle), -1, distance * math.cos(angle))
end
return m.faceted(parts)
