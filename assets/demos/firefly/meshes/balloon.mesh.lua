local carve = require("art.carve")

-- A paper balloon, from which a target hangs at the origin.
local parts = { carve.limb("#f0e2c0", { 0, 0.68, 0 }, { 0, 1.5, 0 }, 0.02) }
local profile = { 0, 3.3, 0.5, 3.15, 0.8, 2.75, 0.8, 2.3, 0.5, 1.8, 0.2, 1.45, 0, 1.45 }
for band = 1, 6 do
  local color = band % 2 == 0 and "#fff0d0e0" or "#ff7a48d8"
  parts[#parts + 1] = carve.turned(color, 10, { table.unpack(profile, band * 2 - 1, band * 2 + 2) })
end
return carve.finish(parts)
