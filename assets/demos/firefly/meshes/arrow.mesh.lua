local carve = require("art.carve")

-- Its point is at the origin and it flies along -Z.
local parts = {
  carve.limb("#e6c48af0", { 0, 0, 0.06 }, { 0, 0, 0.85 }, 0.007),
  carve.limb("#cfd6e2f0", { 0, 0, 0.08 }, { 0, 0, 0 }, 0.02, 0.001),
}
for i, color in ipairs { "#e8402fe0", "#e8402fe0", "#fff4dee0" } do
  local vane = carve.leaf(color, { { 0, 0, 0.68 }, { 0, 0.032, 0.76 }, { 0, 0.032, 0.83 }, { 0, 0, 0.81 } })
  parts[#parts + 1] = vane:rotate("z", i * math.pi * 2 / 3)
end
return carve.finish(parts)
