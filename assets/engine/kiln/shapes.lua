--- Shapes to model with. A mesh file may return one, and `kiln.mesh.create` takes one at run time.
--- Each is centred, of size 1 unless told otherwise, and has Y up. Methods return a new shape.
local shapes = {}

---@class kiln.Shape
---@field positions number[] Three a vertex.
---@field normals number[] Three a vertex.
---@field uvs number[]? Two a vertex.
---@field colors number[]? Four a vertex.
---@field indices integer[] Three a triangle, from 1.
local Shape = {}
local meta = { __index = Shape }

local sin, cos, pi = math.sin, math.cos, math.pi
local WIDTHS = { positions = 3, normals = 3, uvs = 2, colors = 4 }

local function empty()
  return setmetatable({ positions = {}, normals = {}, uvs = {}, indices = {} }, meta)
end

local function push(list, ...)
  local count = #list
  for i = 1, select("#", ...) do
    list[count + i] = select(i, ...)
  end
end

local function unit(x, y, z)
  local length = math.sqrt(x * x + y * y + z * z)
  if length == 0 then
    return 0, 1, 0
  end
  return x / length, y / length, z / length
end

local function read_options(given, defaults)
  if given ~= nil and type(given) ~= "table" then
    error("a shape takes a table of options, not a " .. type(given), 3)
  end
  for key in pairs(given or {}) do
    if defaults[key] == nil then
      local known = {}
      for name in pairs(defaults) do
        push(known, name)
      end
      table.sort(known)
      error(("%s is not an option; the options are %s"):format(key, table.concat(known, ", ")), 3)
    end
  end
  local options = {}
  for key, default in pairs(defaults) do
    options[key] = given and given[key] or default
  end
  return options
end

--- One number for every axis, or a list with one for each.
local function axes(value)
  if type(value) == "table" then
    return value[1], value[2], value[3]
  end
  return value, value, value
end

local function counted(count, least)
  if math.type(count) == nil or count < least or count % 1 ~= 0 then
    error(("a count of segments, rings or subdivisions must be a whole number from %d"):format(least), 0)
  end
  return math.tointeger(count)
end

local function same_place(positions, a, b)
  a, b = a * 3, b * 3
  local apart = 0
  for i = 0, 2 do
    apart = apart + math.abs(positions[a - i] - positions[b - i])
  end
  return apart == 0
end

--- Adds a sheet whose `vertex(column, row)` gives position, normal and UV. From the front, rows run downwards.
local function add_grid(shape, columns, rows, vertex)
  local positions, first = shape.positions, #shape.positions // 3 + 1
  for row = 0, rows do
    for column = 0, columns do
      local x, y, z, nx, ny, nz, u, v = vertex(column, row)
      push(positions, x, y, z)
      push(shape.normals, nx, ny, nz)
      push(shape.uvs, u, v)
    end
  end
  for row = 0, rows - 1 do
    for column = 0, columns - 1 do
      local top = first + row * (columns + 1) + column
      local bottom = top + columns + 1
      if not same_place(positions, top, top + 1) then
        push(shape.indices, top, bottom, top + 1)
      end
      if not same_place(positions, bottom, bottom + 1) then
        push(shape.indices, top + 1, bottom, bottom + 1)
      end
    end
  end
  return shape
end

--- Turns rows of { radius, y, outward normal, upward normal, v } round the Y axis.
local function add_turned(shape, segments, rows)
  return add_grid(shape, counted(segments, 3), #rows - 1, function(column, row)
    local radius, y, outward, upward, v = table.unpack(rows[row + 1])
    local angle = (column % segments / segments - 0.5) * 2 * pi
    local x, z = sin(angle), cos(angle)
    return x * radius, y, z * radius, x * outward, upward, z * outward, column / segments, v
  end)
end

--- A flat end whose picture is seen from above, or from below.
local function add_disc(shape, segments, radius, y, side)
  return add_grid(shape, segments, 1, function(column, row)
    local angle, reach = (column % segments / segments - 0.5) * 2 * pi, side > 0 and row or 1 - row
    local x, z = sin(angle) * reach, cos(angle) * reach
    return x * radius, y, z * radius, 0, side, 0, 0.5 + x / 2, 0.5 + z * side / 2
  end)
end

-- Each face's normal, and the directions of its picture's right and down.
local FACES = {
  { { 0, 0, 1 }, { 1, 0, 0 }, { 0, -1, 0 } },
  { { 0, 0, -1 }, { -1, 0, 0 }, { 0, -1, 0 } },
  { { 1, 0, 0 }, { 0, 0, -1 }, { 0, -1, 0 } },
  { { -1, 0, 0 }, { 0, 0, 1 }, { 0, -1, 0 } },
  { { 0, 1, 0 }, { 1, 0, 0 }, { 0, 0, 1 } },
  { { 0, -1, 0 }, { 1, 0, 0 }, { 0, 0, -1 } },
}

---@param options? { size?: number|number[], subdivisions?: integer }
---@return kiln.Shape
function shapes.box(options)
  options = read_options(options, { size = 1, subdivisions = 1 })
  local shape, size, count = empty(), { axes(options.size) }, counted(options.subdivisions, 1)
  for _, face in ipairs(FACES) do
    local normal, right, down = table.unpack(face)
    add_grid(shape, count, count, function(column, row)
      local u, v = column / count, row / count
      local function along(axis)
        return (normal[axis] / 2 + right[axis] * (u - 0.5) + down[axis] * (v - 0.5)) * size[axis]
      end
      return along(1), along(2), along(3), normal[1], normal[2], normal[3], u, v
    end)
  end
  return shape
end

--- It faces up. `size` and `subdivisions` are one number, or two: along X and along Z.
---@param options? { size?: number|number[], subdivisions?: integer|integer[] }
---@return kiln.Shape
function shapes.plane(options)
  options = read_options(options, { size = 1, subdivisions = 1 })
  local width, depth = axes(options.size)
  local columns, rows = axes(options.subdivisions)
  return add_grid(empty(), counted(columns, 1), counted(rows, 1), function(column, row)
    local u, v = column / columns, row / rows
    return (u - 0.5) * width, 0, (v - 0.5) * depth, 0, 1, 0, u, v
  end)
end

--- The row of a ball that is `fraction` of the way from its top to its bottom.
local function ball_row(radius, fraction, lift, v)
  local outward, upward = fraction < 1 and sin(fraction * pi) or 0, cos(fraction * pi)
  return { outward * radius, upward * radius + lift, outward, upward, v }
end

---@param options? { radius?: number, segments?: integer, rings?: integer }
---@return kiln.Shape
function shapes.sphere(options)
  options = read_options(options, { radius = 0.5, segments = 24, rings = 12 })
  local rows, rings = {}, counted(options.rings, 2)
  for ring = 0, rings do
    push(rows, ball_row(options.radius, ring / rings, 0, ring / rings))
  end
  return add_turned(empty(), options.segments, rows)
end

--- `height` is from tip to tip, and `rings` is for each end.
---@param options? { radius?: number, height?: number, segments?: integer, rings?: integer }
---@return kiln.Shape
function shapes.capsule(options)
  options = read_options(options, { radius = 0.25, height = 1, segments = 20, rings = 5 })
  local rows, rings, radius = {}, counted(options.rings, 1), options.radius
  local straight = math.max(options.height - 2 * radius, 0)
  for half = 0, 1 do
    for ring = 0, rings do
      local fraction = (half + ring / rings) / 2
      local v = (fraction * pi * radius + half * straight) / (pi * radius + straight)
      push(rows, ball_row(radius, fraction, (0.5 - half) * straight, v))
    end
  end
  return add_turned(empty(), options.segments, rows)
end

--- Turns an outline of { radius, y } points, listed from the top down, round the Y axis. A point that is
--- given twice makes a sharp edge.
---@param options { outline: number[][], segments?: integer }
---@return kiln.Shape
function shapes.lathe(options)
  options = read_options(options, { outline = {}, segments = 24 })
  local outline, rows = options.outline, {}
  if #outline < 2 then
    error("the outline needs at least two points", 2)
  end
  for i, point in ipairs(outline) do
    local above, below = outline[i - 1] or point, outline[i + 1] or point
    local outward, upward = unit(above[2] - below[2], below[1] - above[1], 0)
    push(rows, { point[1], point[2], outward, upward, (i - 1) / (#outline - 1) })
  end
  return add_turned(empty(), options.segments, rows)
end

local function tapered(top_radius, radius, height, segments)
  local shape = shapes.lathe { outline = { { top_radius, height / 2 }, { radius, -height / 2 } }, segments = segments }
  if top_radius > 0 then
    add_disc(shape, counted(segments, 3), top_radius, height / 2, 1)
  end
  return add_disc(shape, counted(segments, 3), radius, -height / 2, -1)
end

---@param options? { radius?: number, top_radius?: number, height?: number, segments?: integer }
---@return kiln.Shape
function shapes.cylinder(options)
  options = read_options(options, { radius = 0.5, top_radius = false, height = 1, segments = 24 })
  return tapered(options.top_radius or options.radius, options.radius, options.height, options.segments)
end

---@param options? { radius?: number, height?: number, segments?: integer }
---@return kiln.Shape
function shapes.cone(options)
  options = read_options(options, { radius = 0.5, height = 1, segments = 24 })
  return tapered(0, options.radius, options.height, options.segments)
end

--- It lies flat. `radius` reaches the middle of the tube.
---@param options? { radius?: number, tube_radius?: number, segments?: integer, rings?: integer }
---@return kiln.Shape
function shapes.torus(options)
  options = read_options(options, { radius = 0.375, tube_radius = 0.125, segments = 32, rings = 12 })
  local rows, rings, tube = {}, counted(options.rings, 3), options.tube_radius
  for ring = 0, rings do
    local angle = ring % rings / rings * 2 * pi
    push(rows, { options.radius + sin(angle) * tube, cos(angle) * tube, sin(angle), cos(angle), ring / rings })
  end
  return add_turned(empty(), options.segments, rows)
end

--- One shape from a list of them. Parts with no colour are white.
---@param parts kiln.Shape[]
---@return kiln.Shape
function shapes.merge(parts)
  local merged = setmetatable({ positions = {}, indices = {} }, meta)
  for _, part in ipairs(parts) do
    for name in pairs(WIDTHS) do
      merged[name] = merged[name] or part[name] and {}
    end
  end
  for _, part in ipairs(parts) do
    local before, count, indices = #merged.positions // 3, #part.positions // 3, merged.indices
    for name, width in pairs(WIDTHS) do
      local to, from, filler = merged[name], part[name] or {}, name == "colors" and 1 or 0
      for i = 1, to and count * width or 0 do
        to[before * width + i] = from[i] or filler
      end
    end
    for i = 1, part.indices and #part.indices or count do
      indices[#indices + 1] = before + (part.indices and part.indices[i] or i)
    end
  end
  return merged
end

local function each_triple(list, change)
  for i = 1, list and #list or 0, 3 do
    list[i], list[i + 1], list[i + 2] = change(list[i], list[i + 1], list[i + 2])
  end
end

local function mapped(shape, move, turn)
  local copy = shapes.merge { shape }
  each_triple(copy.positions, move)
  each_triple(turn and copy.normals, turn)
  return copy
end

---@return kiln.Shape
function Shape:move(dx, dy, dz)
  return mapped(self, function(x, y, z)
    return x + dx, y + dy, z + dz
  end)
end

--- One number scales every axis. A negative one mirrors.
---@return kiln.Shape
function Shape:scale(sx, sy, sz)
  sy, sz = sy or sx, sz or sx
  local side = sx * sy * sz < 0 and -1 or 1
  local copy = mapped(self, function(x, y, z)
    return x * sx, y * sy, z * sz
  end, function(x, y, z)
    return unit(x * sy * sz * side, y * sx * sz * side, z * sx * sy * side)
  end)
  each_triple(side < 0 and copy.indices, function(a, b, c)
    return a, c, b
  end)
  return copy
end

--- Anticlockwise about an axis through the origin.
---@param axis "x"|"y"|"z"
---@param radians number
---@return kiln.Shape
function Shape:rotate(axis, radians)
  if axis ~= "x" and axis ~= "y" and axis ~= "z" then
    error('the axis must be "x", "y" or "z"', 2)
  end
  local s, c = sin(radians), cos(radians)
  local function turn(x, y, z)
    if axis == "x" then
      return x, y * c - z * s, y * s + z * c
    elseif axis == "y" then
      return x * c + z * s, y, z * c - x * s
    end
    return x * c - y * s, x * s + y * c, z
  end
  return mapped(self, turn, turn)
end

--- Gives each triangle its own corners and normal, for a faceted look.
---@return kiln.Shape
function Shape:flat()
  local flat = setmetatable({ normals = {}, indices = {} }, meta)
  for name, width in pairs(WIDTHS) do
    if self[name] and name ~= "normals" then
      flat[name] = {}
      for i, index in ipairs(self.indices) do
        table.move(self[name], (index - 1) * width + 1, index * width, (i - 1) * width + 1, flat[name])
      end
    end
  end
  local p = flat.positions
  for i = 1, #p, 9 do
    local ax, ay, az = p[i + 3] - p[i], p[i + 4] - p[i + 1], p[i + 5] - p[i + 2]
    local bx, by, bz = p[i + 6] - p[i], p[i + 7] - p[i + 1], p[i + 8] - p[i + 2]
    local x, y, z = unit(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx)
    push(flat.normals, x, y, z, x, y, z, x, y, z)
    push(flat.indices, i // 3 + 1, i // 3 + 2, i // 3 + 3)
  end
  return flat
end

--- Moves every vertex to where `move(x, y, z)` says. The result is faceted.
---@param move fun(x: number, y: number, z: number): number, number, number
---@return kiln.Shape
function Shape:deform(move)
  return mapped(self, move):flat()
end

local function channels(color, ...)
  if type(color) == "string" then
    local long = #color <= 5 and color:gsub("%x", "%0%0") or color
    local r, g, b, a = long:match("^#(%x%x)(%x%x)(%x%x)(%x?%x?)$")
    if not r or #a == 1 then
      error(("%q is not a colour like #ff8000"):format(color), 3)
    end
    return tonumber(r, 16) / 255, tonumber(g, 16) / 255, tonumber(b, 16) / 255, (tonumber(a, 16) or 255) / 255
  elseif type(color) == "table" then
    return table.unpack(color)
  end
  return color, ...
end

--- Paints every vertex: `r, g, b [, a]`, a list of those, `"#rrggbb"`, or a function of `x, y, z` that gives one.
---@return kiln.Shape
function Shape:color(color, ...)
  local copy = shapes.merge { self }
  local p = copy.positions
  copy.colors = {}
  for i = 1, #p, 3 do
    local r, g, b, a
    if type(color) == "function" then
      r, g, b, a = channels(color(p[i], p[i + 1], p[i + 2]))
    else
      r, g, b, a = channels(color, ...)
    end
    push(copy.colors, r, g, b, a or 1)
  end
  return copy
end

--- Rounds positions to multiples of `grid` and joins vertices that are then alike, which makes a much smaller download.
---@param grid? number Default 1/1024.
---@return kiln.Shape
function Shape:weld(grid)
  grid = grid or 1 / 1024
  local rounded = mapped(self, function(x, y, z)
    return (x / grid + 0.5) // 1 * grid, (y / grid + 0.5) // 1 * grid, (z / grid + 0.5) // 1 * grid
  end)
  local welded, found, count, names = setmetatable({ indices = {} }, meta), {}, 0, {}
  for _, name in ipairs { "positions", "normals", "uvs", "colors" } do
    if rounded[name] then
      welded[name], names[#names + 1] = {}, name
    end
  end
  for i, index in ipairs(rounded.indices) do
    local key = ""
    for _, name in ipairs(names) do
      local width = WIDTHS[name]
      key = key .. string.pack(("f"):rep(width), table.unpack(rounded[name], (index - 1) * width + 1, index * width))
    end
    if not found[key] then
      for _, name in ipairs(names) do
        local width = WIDTHS[name]
        table.move(rounded[name], (index - 1) * width + 1, index * width, count * width + 1, welded[name])
      end
      count = count + 1
      found[key] = count
    end
    welded.indices[i] = found[key]
  end
  return welded
end

--- Leaves out "uvs", "normals" or "colors", to make the mesh smaller.
---@return kiln.Shape
function Shape:without(...)
  local copy = shapes.merge { self }
  for _, name in ipairs { ... } do
    if not WIDTHS[name] then
      error(('%q is not "uvs", "normals" or "colors"'):format(name), 2)
    end
    copy[name] = nil
  end
  return copy
end

return shapes
