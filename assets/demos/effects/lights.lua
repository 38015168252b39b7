-- Sixteen moving lights, ten afloat and six on the wing, and the two braziers.
local particles, plan, shrine = require("particles"), require("plan"), require("shrine")
local lights = {}

local sin, cos = math.sin, math.cos
local all = kiln.spawn {}
local lanterns, wisps, fires = {}, {}, {}

local function glowing(mesh, color, scale)
  return kiln.spawn {
    parent = all,
    mesh = mesh,
    material = "materials/flame",
    tint = color,
    scale = scale,
    no_shadow = true,
  }
end

for i = 1, 10 do
  local color = i % 3 == 0 and plan.rose or plan.amber
  lanterns[i] = glowing("meshes/lantern", color, 1)
  kiln.light.point { parent = lanterns[i], position = { 0, 0.45, 0 }, color = color, intensity = 1.5, range = 3.6 }
end

for i = 1, 6 do
  local color = ({ plan.aqua, plan.rose, plan.violet })[i % 3 + 1]
  wisps[i] = glowing("meshes/sphere", color, 0.13)
  kiln.light.point { parent = wisps[i], color = color, intensity = 1.1, range = 3.2 }
  particles.source("emitters/trail", { parent = wisps[i], tint = color })
end

for i, pier in ipairs(shrine.piers) do
  local bowl = kiln.spawn { mesh = "meshes/bowl", material = "materials/gold", position = pier }
  fires[i] = kiln.light.point { parent = bowl, position = { 0, 1, 0 }, color = { 1, 0.55, 0.22 }, range = 5.5 }
  particles.source("emitters/fire", { parent = bowl, position = { 0, 0.5, 0 } })
  local soot = { 0.5, 0.45, 0.5, 0.35 }
  particles.source("emitters/smoke", { parent = bowl, position = { 0, 1.2, 0 }, tint = soot, rate = 9 })
end

function lights.show(on)
  all:set_visible(on)
end

function lights.update(time)
  for i, lantern in ipairs(lanterns) do
    -- They drift to and fro on either side of the causeway.
    local side, place = i % 2 * 2 - 1, (i + 1) // 2
    local angle = math.pi + side * (0.02 + place * 0.27 + 0.07 * sin(time * 0.17 + i))
    local x, z = shrine.round(angle, 8.2 + i * 7 % 4 * 1.05 + 0.3 * sin(time * 0.23 + i * 2))
    lantern:set_position(x, 0.04 + 0.04 * sin(time * 1.1 + i), z)
    lantern:set_angles(time * 0.1 + i, 0.07 * sin(time * 1.3 + i), 0.07 * cos(time + i))
  end
  for i, wisp in ipairs(wisps) do
    local angle = time * (0.45 + 0.04 * i) * (i % 2 * 2 - 1) + i * 1.7
    local x, z = shrine.round(angle, 3.7 + 0.7 * sin(time * 0.7 + i))
    wisp:set_position(x, plan.heart + 0.3 + 1.1 * sin(angle * 2 + i), z)
  end
  for i, fire in ipairs(fires) do
    kiln.light.set_intensity(fire, 1.3 + 0.15 * sin(time * 11 + i) + 0.1 * sin(time * 17.3 + i * 2))
  end
end

function lights.outline()
  for _, group in ipairs { lanterns, wisps } do
    for _, light in ipairs(group) do
      kiln.debug.sphere({ light:position() }, 0.4, { light:tint() })
    end
  end
end

return lights
