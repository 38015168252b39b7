-- The sky and its light, from midnight (0) to morning (1).
local land = require("land")
local daylight = { hour = 0 }

local MATERIALS = { "effects/sky", "effects/lake", "effects/land", "materials/plants", "materials/reflection" }
local FROM_MOON = { -0.372, -0.4, 0.868 }

-- Evenly spaced in time: the zenith, the horizon, the blush round the sun, and light from the sky and the ground.
local PALETTES = {
  { 0x050920, 0x16305a, 0x000000, 0x2c3c68, 0x141c34 },
  { 0x0e1444, 0x403c7c, 0x802c50, 0x40467c, 0x1e2040 },
  { 0x28347c, 0xb8648c, 0xff6428, 0x78689c, 0x403450 },
  { 0x3c68b8, 0xf0a490, 0xff8c30, 0xa098bc, 0x786060 },
  { 0x3f86d8, 0xecd0bc, 0xe89a40, 0xa8b0d0, 0x948068 },
}

local function color(column)
  local at = daylight.hour * (#PALETTES - 1)
  local row = math.min(math.floor(at), #PALETTES - 2)
  local from, to = PALETTES[row + 1][column], PALETTES[row + 2][column]
  local function channel(shift)
    local a, b = from >> shift & 255, to >> shift & 255
    return (a + (b - a) * (at - row)) / 255
  end
  return { channel(16), channel(8), channel(0) }
end

---@param hour number
---@param aurora number How brightly the northern lights burn.
function daylight.set(hour, aurora)
  daylight.hour = hour
  local x, z = land.around(land.SUN_BEARING, 1)
  local height = -0.22 + hour * 0.46
  local uniforms = {
    zenith = color(1),
    horizon = color(2),
    blush = color(3),
    sun = { kiln.vec3.normalize(x, height, z) },
    night = 1 - land.ramp(0.1, 0.6, hour),
    aurora = aurora,
  }
  for _, name in ipairs(MATERIALS) do
    local material = kiln.material.load(name)
    for uniform, value in pairs(uniforms) do material:set(uniform, value) end
  end
  kiln.light.ambient(color(4), color(5))

  -- One light serves as both moon and sun, and changes over while it is out.
  local by_sun = hour > 0.45
  kiln.light.sun {
    direction = by_sun and { -x, -0.14 - math.max(height, 0) * 1.3, -z } or FROM_MOON,
    color = by_sun and { 1, 0.45 + hour * 0.43, 0.1 + hour * 0.55 } or "#8fb0ff",
    intensity = by_sun and 2 * land.ramp(0.45, 0.8, hour) or 0.4 * land.ramp(0.45, 0.1, hour),
    shadows = true,
    shadow_distance = 36,
    shadow_size = 1024,
  }
end

return daylight
