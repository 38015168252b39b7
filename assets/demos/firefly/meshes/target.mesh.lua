local carve = require("art.carve")

-- Its rings face -Z, and its radius is 0.7.
local parts = { carve.turned("#d9b36a", 14, { 0.62, 0.08, 0.7, 0.05, 0.7, -0.08, 0, -0.1 }) }
for ring, color in ipairs { "#ffd23fe0", "#e8402fe0", "#fff4dee8", "#2a8fd0e0" } do
  parts[#parts + 1] = carve.turned(color, 14, { (ring - 1) * 0.155, 0.08, ring * 0.155, 0.08 })
end
return carve.finish(parts):rotate("x", -math.pi / 2)
