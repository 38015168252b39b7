local carve = require("art.carve")
local land = require("land")

local SPOKES, RINGS = 84, 40

local function corner(ring, spoke)
  spoke = spoke % SPOKES
  local distance = ring == 0 and 0 or 2.2 * 1.132 ^ (ring + land.scatter(ring, spoke) * 0.5 - 1)
  local x, z = land.around((spoke + land.scatter(spoke, ring) * 0.6) / SPOKES * 2 * math.pi, distance)
  return { x, land.height(x, z), z }
end

local function paint(x, y, z)
  local chance = land.scatter(x, z)
  -- Facets near the middle are slivers, which would show as spokes.
  local varied = land.ramp(3, 10, math.sqrt(x * x + z * z))
  local shade = 1 + (chance - 0.5) * 0.08 * varied
  local lush = math.sin(x * 0.45 + math.sin(z * 0.3) * 2) * math.sin(z * 0.4) * 0.05 * varied
  local color = y < 0.5 and { 0.74, 0.68, 0.5 }
    or y < 3 and { 0.4 + lush, 0.58 + lush * 0.6, 0.26 }
    or y < 14 + chance * 5 and { 0.24, 0.44, 0.28 }
    or y < 36 + chance * 10 and { 0.4, 0.42, 0.54 }
    or { 0.92, 0.93, 0.96 }
  return color[1] * shade, color[2] * shade, color[3] * shade
end

--- Rings of facets that grow with distance. The lake is a hole, through which the land's mirror image is seen.
---@param keep fun(x: number, z: number): boolean
return function(keep)
  local mesh = { positions = {}, colors = {} }
  local function facet(a, b, c)
    local x, y, z = (a[1] + b[1] + c[1]) / 3, (a[2] + b[2] + c[2]) / 3, (a[3] + b[3] + c[3]) / 3
    if y == 0 or not keep(x, z) then return end
    local red, green, blue = paint(x, y, z)
    for _, point in ipairs { a, b, c } do
      table.move(point, 1, 3, #mesh.positions + 1, mesh.positions)
      table.move({ red, green, blue, 1 }, 1, 4, #mesh.colors + 1, mesh.colors)
    end
  end
  for ring = 0, RINGS - 1 do
    for spoke = 0, SPOKES - 1 do
      if ring > 0 then facet(corner(ring, spoke), corner(ring, spoke + 1), corner(ring + 1, spoke)) end
      facet(corner(ring, spoke + 1), corner(ring + 1, spoke + 1), corner(ring + 1, spoke))
    end
  end
  return carve.finish({ mesh }):weld(1 / 64)
end
