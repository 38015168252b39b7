-- Helpers for the mesh files.
local shapes = require("kiln.shapes")
local modelling = {}

--- Turns a list of radius, y, radius, y... round the Y axis, with a sharp edge at every point.
function modelling.stepped(numbers, segments)
  local outline = {}
  for i = 1, #numbers, 2 do
    local point = { numbers[i], numbers[i + 1] }
    outline[#outline + 1] = point
    if i > 1 and i < #numbers - 1 then
      outline[#outline + 1] = point
    end
  end
  return shapes.lathe { outline = outline, segments = segments }
end

--- A shaft with twelve flutes that narrows as it rises. A broken one ends in a ragged top.
function modelling.shaft(bottom, top, is_broken)
  local outline = { { 0, top }, { 1, top }, { 1, bottom + (top - bottom) * 0.4 }, { 1, bottom } }
  return shapes.lathe({ outline = outline, segments = 36 }):deform(function(x, y, z)
    local angle = math.atan(z, x)
    local radius = (0.33 - y * y * 0.003) * (1 - 0.1 * math.abs(math.sin(angle * 6)))
    local ragged = is_broken and y == top and x * 0.22 + math.sin(z * 7 + x * 4) * 0.06 or 0
    return x * radius, y + ragged, z * radius
  end)
end

function modelling.column_base()
  return shapes.merge {
    shapes.box({ size = { 0.9, 0.16, 0.9 } }):move(0, 0.08, 0),
    shapes.torus({ radius = 0.34, tube_radius = 0.09, segments = 20, rings = 8 }):move(0, 0.24, 0),
    shapes.torus({ radius = 0.32, tube_radius = 0.05, segments = 20, rings = 6 }):move(0, 0.37, 0),
  }
end

return modelling
