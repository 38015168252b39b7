-- The fittings of level two: laser gates, the catwalk's rails, and the tanks.
local kit = require("art.kit")
local plans = require("plans")

local solid, lamps = require("art.rooms").dress(plans.core)
local function add(list, ...)
  table.move({ ... }, 1, select("#", ...), #list + 1, list)
end

for side = -1, 1, 2 do
  local x = side * 1.42
  for _, gate in ipairs(plans.lasers) do
    local z = gate[1]
    add(solid, kit.block(kit.DARK, x - 0.1, x + 0.1, 0, 3.2, z - 0.16, z + 0.16))
    for beam = 2, #gate do
      add(lamps, kit.block("#ff4040", x - 0.13, x + 0.13, gate[beam] - 0.04, gate[beam] + 0.04, z - 0.04, z + 0.04))
    end
  end
  local from, to = table.unpack(plans.catwalk)
  x = side * 1.55
  add(solid, kit.block(kit.AMBER, x - 0.04, x + 0.04, 1, 1.07, from, to))
  add(solid, kit.block(kit.STEEL, x - 0.02, x + 0.02, 0.52, 0.56, from, to))
  for z = from + 1, to, 2 do
    add(solid, kit.block(kit.STEEL, x - 0.035, x + 0.035, 0, 1, z - 0.035, z + 0.035))
  end
end

-- The lines beyond which the drone's sensors cannot reach.
for _, z in ipairs { -22.4, -33.6 } do
  for x = -1.4, 1.2, 0.5 do
    add(lamps, kit.block("#ffb84d", x, x + 0.3, 0, 0.01, z - 0.04, z + 0.04))
  end
end

for _, tank in ipairs(plans.tanks) do
  local x, z = table.unpack(tank)
  add(solid, kit.turned(kit.DARK, { { 0, 0.25 }, { 1.35, 0.25 }, { 1.5, 0 } }, 12, x, z))
  add(solid, kit.turned(kit.STEEL, { { 1.17, 1.24 }, { 1.17, 1.32 }, { 1.29, 1.32 }, { 1.29, 1.24 } }, 12, x, z))
  add(lamps, kit.ring(kit.CYAN, 1.27, 0.25, 0.05, 12, x, z))
  for post = 0, 3 do
    local px, pz = x + 1.24 * math.sin(post * math.pi / 2), z + 1.24 * math.cos(post * math.pi / 2)
    add(solid, kit.block(kit.STEEL, px - 0.05, px + 0.05, 0.25, 1.25, pz - 0.05, pz + 0.05))
  end
  add(solid, kit.cable(kit.DARK, 0.11, function(t)
    return x * t, 0.08, plans.mind[2] + (z - plans.mind[2]) * t
  end))
end

local x, z = table.unpack(plans.mind)
add(
  solid,
  kit.turned(kit.DARK, { { 0, 0.3 }, { 2.4, 0.3 }, { 2.6, 0 } }, 12, x, z),
  kit.turned(kit.STEEL, { { 0, 0.9 }, { 1.85, 0.9 }, { 1.85, 0.7 }, { 2.1, 0.3 } }, 12, x, z),
  kit.turned(kit.STEEL, { { 0.7, 7 }, { 0.7, 5.7 }, { 1.9, 5.1 }, { 1.9, 4.7 }, { 0, 4.7 } }, 12, x, z)
)
add(lamps, kit.ring("#ff5ad0", 1.87, 0.76, 0.07, 12, x, z), kit.ring("#ff5ad0", 1.92, 4.82, 0.07, 12, x, z))
for post = 0, 3 do
  local angle = ({ 1, 2, 4, 5 })[post + 1] * math.pi / 3
  add(solid, kit.ring(kit.DARK, 0.09, 0.9, 3.8, 5, x + 1.74 * math.sin(angle), z + 1.74 * math.cos(angle)))
end

return { solid = solid, lamps = lamps }
