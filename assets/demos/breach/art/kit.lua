-- What the mesh files share.
local shapes = require("kiln.shapes")

local kit = { DARK = "#252e3e", STEEL = "#66768c", AMBER = "#e8a02e", CYAN = "#6fe4ff", WHITE = "#d8f0ff" }

--- A box between limits.
function kit.block(color, x0, x1, y0, y1, z0, z1)
  local box = shapes.box { size = { x1 - x0, y1 - y0, z1 - z0 } }
  return box:move((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2):color(color)
end

--- An outline of { radius, y }, from the top down, turned about a point of the floor.
function kit.turned(color, outline, segments, x, z)
  return shapes.lathe({ outline = outline, segments = segments }):move(x, 0, z):color(color)
end

--- A band that faces outwards.
function kit.ring(color, radius, y, height, segments, x, z)
  return kit.turned(color, { { radius, y + height }, { radius, y } }, segments, x, z)
end

--- A cable along `point(t)`, for t from 0 to 1, that lies in an upright plane.
function kit.cable(color, radius, point)
  local x0, _, z0 = point(0)
  local x1, _, z1 = point(1)
  local heading = math.atan(z1 - z0, x1 - x0)
  local cos, sin, outline = math.cos(heading), math.sin(heading), {}
  for i = 0, 14 do
    outline[i + 1] = { radius, 1 - i / 14 }
  end
  return shapes.lathe({ outline = outline, segments = 4 }):color(color):deform(function(a, t, b)
    local x, y, z = point(t)
    local next_x, next_y, next_z = point(t + 0.01)
    local slope = math.atan(next_y - y, (next_x - x) * cos + (next_z - z) * sin)
    local along = a * math.sin(slope)
    return x + along * cos - b * sin, y - a * math.cos(slope), z + along * sin + b * cos
  end)
end

--- Without normals a mesh is shaded flat, and is smaller.
function kit.faceted(parts)
  return shapes.merge(parts):without("normals", "uvs"):weld(1 / 512)
end

return kit
