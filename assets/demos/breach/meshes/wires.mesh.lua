-- Cables slung from the chamber's ceiling to the AI's tank, and loose ends that dangle.
local kit = require("art.kit")
local plans = require("plans")

local COLORS = { "#1d2430", "#b8323c", "#39475e", kit.AMBER, "#1d2430" }
local x, z = table.unpack(plans.mind)
local parts = {}
for i = 1, 26 do
  local dx, dz = math.sin(i * 2.4), math.cos(i * 2.4)
  local reach, sag = 4.5 + 2.5 * math.random() + 1.5 * dz, 0.8 + 1.5 * math.random()
  parts[i] = kit.cable(COLORS[i % 5 + 1], 0.035 + 0.04 * math.random(), function(t)
    local out = 1.5 + (reach - 1.5) * t
    return x + dx * out, 5.2 + 1.8 * t - sag * 4 * t * (1 - t), z + dz * out
  end)
end
for i = 1, 22 do
  local hook_x, hook_z = (i % 2 * 2 - 1) * (2.2 + 4.5 * math.random()), z - 4 + 11 * math.random()
  local length = 2 + 2.2 * math.random()
  parts[#parts + 1] = kit.cable(COLORS[i % 5 + 1], 0.025, function(t)
    return hook_x + 0.25 * t * t, 7 - length * t, hook_z
  end)
end
return kit.faceted(parts)
