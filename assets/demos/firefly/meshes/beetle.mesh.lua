local carve = require("art.carve")

-- It faces -Z.
local SHELL = "#4a3a34e0"
local parts = {
  carve.ball("#e4ff6a00", 0.06):scale(0.9, 0.85, 1.5):move(0, -0.015, 0.1),
  carve.ball(SHELL, 0.055):scale(1, 0.85, 1.3),
  carve.ball("#e2603ad0", 0.045):move(0, 0.01, -0.07),
  carve.ball(SHELL, 0.03):move(0, 0, -0.12),
}
for side = -1, 1, 2 do
  parts[#parts + 1] = carve.limb(SHELL, { 0, 0.01, -0.13 }, { side * 0.06, 0.07, -0.21 }, 0.004)
  for leg = -1, 1 do
    parts[#parts + 1] = carve.limb(SHELL, { 0, 0, leg * 0.03 }, { side * 0.06, -0.09, leg * 0.05 }, 0.005)
  end
end
return carve.finish(parts)
