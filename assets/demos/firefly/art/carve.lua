-- What the mesh files share. A colour's alpha is how much it needs light: "#ffcc6600" shines by itself.
local shapes = require("kiln.shapes")
local scatter = require("land").scatter
local carve = {}

function carve.slab(color, size, x, y, z)
  return shapes.box({ size = size }):move(x, y, z):color(color)
end

--- Turns a flat list of radii and heights, from the top down, round the Y axis.
function carve.turned(color, sides, profile)
  local outline = {}
  for i = 1, #profile, 2 do outline[#outline + 1] = { profile[i], profile[i + 1] } end
  return shapes.lathe({ outline = outline, segments = sides }):color(color)
end

--- A tapering stick between two points.
function carve.limb(color, from, to, radius, end_radius)
  local x, y, z = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  local length = math.sqrt(x * x + y * y + z * z)
  return carve.turned(color, 6, { 0, length, end_radius or radius, length, radius, 0, 0, 0 })
    :rotate("x", math.acos(y / length)):rotate("y", math.atan(x, z)):move(table.unpack(from))
end

--- Pushes each corner up to `amount` out of place.
function carve.roughen(shape, amount)
  return shape:deform(function(x, y, z)
    local a, b = (x * 64 + 0.37) // 1 + (y * 64 + 0.37) // 1 * 3, (z * 64 + 0.37) // 1
    local function shift(axis) return (scatter(a + axis, b) * 2 - 1) * amount end
    return x + shift(0), y + shift(1), z + shift(2)
  end)
end

function carve.ball(color, radius, sides)
  return shapes.sphere({ radius = radius, segments = sides or 7, rings = (sides or 7) * 2 // 3 }):color(color)
end

--- Both faces of a flat, convex outline.
function carve.leaf(color, corners)
  local leaf = { positions = {}, indices = {} }
  for i, corner in ipairs(corners) do
    table.move(corner, 1, 3, i * 3 - 2, leaf.positions)
    if i > 2 then table.move({ 1, i - 1, i, 1, i, i - 1 }, 1, 6, #leaf.indices + 1, leaf.indices) end
  end
  return shapes.merge({ leaf }):color(color)
end

--- Joins parts as one flat-shaded mesh.
function carve.finish(parts)
  return shapes.merge(parts):without("uvs", "normals"):weld(1 / 1024)
end

return carve
