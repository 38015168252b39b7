-- Everything that stands still: the glade, the lake, the woods and the sky.
local land = require("land")
local scenery = {}

local random, TURN = kiln.random, 2 * math.pi

--- Puts a mesh on the ground, unless it is given a height.
function scenery.place(mesh, x, z, desc)
  desc.mesh, desc.material = mesh, desc.material or "effects/land"
  desc.position = desc.position or { x, land.height(x, z), z }
  desc.rotation = desc.rotation or { random(0, TURN), 0, 0 }
  return kiln.spawn(desc)
end
local place = scenery.place

--- The lake's reflections are copies, upside down beneath it.
function scenery.reflect(object)
  local x, y, z = object:position()
  local width, height, depth = object:scale()
  return kiln.spawn {
    mesh = object:mesh(), material = "materials/reflection", no_shadow = true,
    position = { x, -y, z }, rotation = { object:rotation() }, scale = { width, -height, depth },
  }
end
local reflect = scenery.reflect

--- Calls `put(x, z)` at random places between two distances from the player, and two from the water's edge.
function scenery.strew(count, near, far, least_inland, most_inland, put)
  while count > 0 do
    local x, z = land.around(random(0, TURN), random(near, far))
    local inland = land.inland(x, z)
    if inland > least_inland and inland < most_inland then
      put(x, z)
      count = count - 1
    end
  end
end
local strew = scenery.strew

local function plant_woods()
  local function pine(x, z, desc)
    local shade = random(0.75, 1)
    desc.scale, desc.tint = random(1, 1.9), { shade, random(0.85, 1), shade }
    return place("meshes/pine", x, z, desc)
  end
  strew(70, 25, 55, 4, 99, function(x, z) pine(x, z, { body = { shape = "hull" } }) end)
  strew(90, 50, 150, 2, 18, function(x, z)
    -- The pass is left open for the sun.
    if math.abs(math.atan(x, -z) - land.SUN_BEARING) > 0.13 then reflect(pine(x, z, { no_shadow = true })) end
  end)
  for _, at in ipairs { { -13.5, -13 }, { 16, -13 }, { -21, 7 }, { 4, 17 }, { 18, 13 }, { -8, 21 } } do
    place("meshes/cherry", at[1], at[2], { scale = random(1.1, 1.3), body = {} })
  end
end

local function dress_glade()
  local function plant(mesh)
    return function(x, z)
      place(mesh, x, z, { material = "materials/plants", scale = random(0.7, 1.2), no_shadow = true })
    end
  end
  strew(230, 2.5, 17, 2.5, 99, plant("meshes/grass"))
  strew(26, 14, 28, -1, 1, plant("meshes/reeds"))
  strew(22, 17, 34, -14, -2, plant("meshes/lily"))
  strew(26, 5, 20, 3, 99, function(x, z) place("meshes/mushrooms", x, z, { scale = random(0.6, 1.2) }) end)
  strew(22, 9, 26, 0, 99, function(x, z)
    place("meshes/rock", x, z, { scale = random(0.3, 0.8), body = {} }):set_particle_obstacle("box")
  end)
  for step = 1, 11 do
    place("meshes/rock", math.sin(step * 0.7) * 0.5 + step * 0.15, -1.6 - step * 1.05, { scale = { 0.5, 0.08, 0.5 } })
  end
  for _, at in ipairs { { -4.3, -5 }, { 5.4, -5.6 }, { -1, 8 } } do
    place("meshes/mushrooms", at[1], at[2], { scale = 1.4 })
    kiln.light.point { position = { at[1], land.GLADE + 0.7, at[2] }, color = "#30b8ff", intensity = 0.7, range = 2.6 }
  end
end

function scenery.build()
  kiln.spawn { mesh = "meshes/dome", material = "effects/sky", no_shadow = true }
  kiln.spawn { mesh = "meshes/near_shore", material = "effects/land", no_shadow = true, body = {} }
  reflect(kiln.spawn { mesh = "meshes/far_shore", material = "effects/land", no_shadow = true, body = {} })
  kiln.spawn({
    mesh = "meshes/plane", material = "effects/lake", position = { 0, 0.01, -72 }, scale = { 160, 1, 150 },
  }):set_particle_obstacle("plane")
  kiln.spawn({ position = { 0, land.GLADE - 1, 14 }, scale = { 60, 2, 54 } }):set_particle_obstacle("box")

  local x, z = land.around(land.SUN_BEARING, 36)
  reflect(place("meshes/gate", x, z, { scale = 1.5, rotation = { -land.SUN_BEARING, 0, 0 }, body = {} }))
  plant_woods()
  dress_glade()
end

return scenery
