-- The lie of the land, for both the mesh files and the game. The lake is at height 0, and the player faces it along -Z.
local land = { GLADE = 1.2, EYES = 2.85, SUN_BEARING = 0.2 }

function land.ramp(from, to, value)
  local t = math.max(0, math.min(1, (value - from) / (to - from)))
  return t * t * (3 - 2 * t)
end

--- A number from 0 to 1 that depends only on the place.
function land.scatter(x, z)
  return math.sin(x * 41.37 + z * 17.91) * 9371.3 % 1
end

--- The X and Z at a distance from the player, and an angle to the right of the lake.
function land.around(bearing, distance)
  return math.sin(bearing) * distance, -math.cos(bearing) * distance
end

--- Roughly the metres to the water's edge; negative in the lake.
function land.inland(x, z)
  local wobble = math.sin(x * 0.21) * 1.1 + math.sin(z * 0.11 + 1.5) * 2.5
  return (math.sqrt((x / 62) ^ 2 + ((z + 72) / 56) ^ 2) - 1) * 56 + wobble
end

function land.height(x, z)
  local distance, bearing, inland = math.sqrt(x * x + z * z), math.atan(x, -z), land.inland(x, z)
  local hills = land.ramp(26, 70, distance) * land.ramp(0, 35, inland) * (7 + 4 * math.sin(x * 0.07 + z * 0.05))
  local ridge = 34 + 15 * math.sin(bearing * 7 + 4.4) + 9 * math.sin(bearing * 17) + 14 * land.scatter(x, z)
  local pass = 0.05 + 0.95 * land.ramp(0.02, 0.5, math.abs(bearing - land.SUN_BEARING))
  return land.ramp(0, 5, inland) * land.GLADE + (hills + land.ramp(135, 250, distance) * ridge) * pass
end

return land
