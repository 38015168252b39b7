-- What the mesh files share.
local shapes = require("kiln.shapes")
local modelling = {}

--- A box by its size and the middle of its base.
function modelling.block(color, width, height, depth, x, y, z)
  return shapes.box({ size = { width, height, depth } }):move(x or 0, (y or 0) + height / 2, z or 0):color(color)
end

--- The same number from 0 to 1 for the same numbers.
function modelling.noise(a, b, c)
  return math.sin(a * 12.9898 + (b or 0) * 78.233 + (c or 0) * 37.719) * 43758.5453 % 1
end

--- A colour a fraction `t` of the way from one to another.
function modelling.blend(from, to, t)
  return { from[1] + (to[1] - from[1]) * t, from[2] + (to[2] - from[2]) * t, from[3] + (to[3] - from[3]) * t }
end

--- A lumpy, faceted ball.
function modelling.lump(color, radius, seed)
  return shapes
    .sphere({ radius = radius, segments = 7, rings = 5 })
    :deform(function(x, y, z)
      local swell = 0.85 + 0.3 * modelling.noise(math.floor(x * 50 + 0.5) + seed, math.floor(y * 50 + 0.5), seed)
      return x * swell, y * swell, z * swell
    end)
    :color(color)
end

--- Without normals a mesh is shaded flat, and is smaller.
function modelling.faceted(parts)
  return shapes.merge(parts):without("normals", "uvs"):weld(1 / 256)
end

return modelling
