-- The morning's targets: on easels, on rocks in the lake, and under balloons.
local land = require("land")
local scenery = require("scenery")
local targets = {}

local STANDING = { { -2.6, -11.5 }, { 10, -8 }, { -11, -7.5 }, { -8, -24 }, { 19, 1 } }
local FLOATING = {
  { x = -4.5, y = 6, z = -17, drift = 0 },
  { x = 12, y = 5.5, z = -20, drift = 2 },
  { x = -15, y = 5, z = -1, drift = 2.5 },
}
local COLORS = { "#ffd23f", "#e8402f", "#fff4de", "#2a8fd0" }
local PLINTH = 0.8
targets.COUNT = #STANDING + #FLOATING

local function facing_player(x, z) return { math.atan(x, z), 0, 0 } end

--- The stones that targets stand on, there by night too. The pieces of a target bounce off them.
function targets.build_plinths()
  for _, at in ipairs(STANDING) do
    local x, z = at[1], at[2]
    local plinth = scenery.place("meshes/plinth", x, z, {
      position = { x, land.height(x, z) + PLINTH / 2, z }, rotation = facing_player(x, z),
      scale = { 1.7, PLINTH, 1.5 }, body = { shape = "box" },
    })
    plinth:set_particle_obstacle("box")
    if land.inland(x, z) < 0 then scenery.reflect(plinth) end
  end
end

local function spawn(x, y, z)
  kiln.particles.burst("emitters/sparks", x, y, z)
  return scenery.place("meshes/target", x, z, {
    position = { x, y, z }, rotation = facing_player(x, z), body = { kind = "kinematic", shape = "hull" },
  })
end

--- Sets them all up, and returns a list of `{ object }`.
function targets.raise()
  local all = {}
  for _, at in ipairs(STANDING) do
    local x, z = at[1], at[2]
    local top = land.height(x, z) + PLINTH
    scenery.place("meshes/easel", x, z, { position = { x, top, z }, rotation = facing_player(x, z) })
    all[#all + 1] = { object = spawn(x, top + 1.2, z) }
  end
  for _, home in ipairs(FLOATING) do
    local balloon = scenery.place("meshes/balloon", home.x, home.z, { position = { home.x, home.y, home.z } })
    all[#all + 1] = { object = spawn(home.x, home.y, home.z), balloon = balloon, home = home, time = 0 }
  end
  return all
end

function targets.drift(target, dt)
  local home = target.home
  if not home then return end
  target.time = target.time + dt
  local across_x, _, across_z = kiln.vec3.normalize(-home.z, 0, home.x)
  local speed = math.cos(target.time * 0.5) * 0.5 * home.drift
  target.object:set_velocity(across_x * speed, math.cos(target.time * 0.9) * 0.4, across_z * speed)
  target.balloon:set_velocity(target.object:velocity())
end

function targets.burst(target)
  local position = { target.object:position() }
  for _, tint in ipairs(COLORS) do kiln.particles.burst("emitters/pieces", position, { tint = tint }) end
  kiln.sound.play("sounds/shatter", { position = position, distance = 14 })
  target.object:destroy()
  if target.balloon then
    target.balloon:set_velocity(0.4, 2.5, 0)
    kiln.after(40, function() target.balloon:destroy() end)
  end
end

return targets
