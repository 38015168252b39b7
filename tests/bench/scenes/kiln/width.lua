-- The cases of `width`, as in width.c. A message with a case's name and a size starts it, "stop" ends it, and "report"
-- asks how much the last step did.
local bench = require "bench"
local random = bench.random

local cases = {}
local count, things, others, work, camera, stopped

local function place() return { random(-16, 16), random(-9, 9), random(-40, -20) } end

local MESHES = { "meshes/card0", "meshes/card1", "meshes/card2", "meshes/card3" }

local function card(i, material, parent)
  return kiln.spawn { mesh = MESHES[i % 4 + 1], material = material, position = place(), parent = parent }
end

local function fill(list, make)
  for i = 1, count do list[i] = make(i) end
end

local function sway(object) object:set_position(math.sin(kiln.time()), 0, 0) end

-- Everything goes and comes anew in each step, in a scattered order.
local function churn(make, after)
  return {
    start = function() fill(things, make) end,
    update = function()
      for k = 1, count do
        local i = k * 7919 % count + 1
        local old = things[i]
        old:destroy()
        if after then after(i) end
        things[i] = make(i)
        if not old:alive() then work = work + 1 end
      end
    end,
  }
end

local function falling(i)
  local position = { i % 64 * 0.5 - 16, i // 64 * 0.5 - 9, -20 - i % 7 }
  return kiln.spawn { mesh = "meshes/card0", position = position, body = { mass = 1, radius = 0.1 } }
end

local function painted(i)
  others[i] = kiln.material.clone("effects/lit")
  others[i]:set("color", random(0, 1), random(0, 1), 1)
  return card(i, others[i])
end

cases.spawn = churn(card)
cases["spawn-bodies"] = churn(falling)
cases["spawn-models"] = churn(function() return kiln.spawn { model = "pair.obj", position = place() } end)
cases["spawn-materials"] = churn(painted, function(i) others[i]:destroy() end)

cases.deep = {
  start = function()
    things[0] = kiln.spawn { position = { 0, -8, -20 } }
    local link = { 50 / count, 0, 0 }
    fill(things, function(i) return kiln.spawn { mesh = "meshes/card0", parent = things[i - 1], position = link } end)
  end,
  update = function()
    local bend, shade = 6.25 / count, kiln.steps() % 8 / 8
    for i = 1, count do
      things[i]:set_angles(0, 0, bend)
      things[i]:set_tint(1, shade, i / count)
    end
    if select(2, things[count // 2]:world_position()) > 7 then work = count end
  end,
}

cases.reparent = {
  start = function()
    others = { kiln.spawn { position = { -1, 0, 0 } }, kiln.spawn { position = { 1, 0, 0 } } }
    fill(things, function(i) return card(i, nil, others[1]) end)
  end,
  update = function()
    for i = 1, count do
      local parent = others[(i + kiln.steps()) % 2 + 1]
      things[i]:set_parent(parent)
      if things[i]:parent() == parent then work = work + 1 end
    end
  end,
}

-- Only the first of them is in view, and only it moves or changes.
local function crowd_behind()
  local root = kiln.spawn()
  things[1] = card(1, nil, root)
  for i = 2, count do kiln.spawn { mesh = "meshes/card0", position = { i % 100, 0, 10 + i // 100 }, parent = root } end
end

cases.wide = {
  start = crowd_behind,
  update = function()
    things[1]:set_position(math.sin(kiln.time()), 0, -2)
  end,
}

cases["spawn-meshes"] = {
  start = crowd_behind,
  update = function()
    things[1]:set_mesh(nil)
    if others[1] then others[1]:destroy() end
    others[1] = kiln.mesh.create { positions = { 0, 0, 0, 1, 0, 0, 0, 1 + kiln.steps() % 2 * 8, 0 } }
    things[1]:set_mesh(others[1])
  end,
}

cases.transparent = {
  start = function() fill(things, function(i) return card(i, "materials/glass" .. i // 4 % 8) end) end,
  update = function() sway(camera) end,
}

cases.materials = {
  start = function() fill(things, painted) end,
  update = function()
    local shade = kiln.steps() % 8 / 8
    for i = 1, count do others[i]:set("color", i / count, shade, 1) end
  end,
}

cases.textures = {
  start = function()
    for i = 1, count do
      local material = kiln.material.clone("effects/lit")
      material:set_texture("color_map", ("images/%d.png"):format(i - 1))
      for k = 1, 4 do card(k, material) end
    end
  end,
  update = function() sway(camera) end,
}

cases.lights = {
  start = function()
    kiln.light.sun { intensity = 0 }
    kiln.spawn { mesh = "meshes/box", position = { 0, 0, -21 }, scale = { 16, 9, 1 } }
    fill(things, function() return kiln.light.point { range = 1.5, color = { random(0, 1), random(0, 1), 1 } } end)
  end,
  update = function()
    local time = kiln.time()
    for i = 1, count do things[i]:set_position(8 * math.sin(i + time), 4 * math.cos(i * 0.37), -20) end
  end,
}

cases.viewports = {
  start = function()
    for i = 1, 4 do others[i] = kiln.camera.perspective { position = { 0, 0, 4 * i } } end
    kiln.view.split("four", others)
    fill(things, card)
  end,
  update = function()
    local time = kiln.time()
    for i = 1, count do things[i]:set_angles(0, 0, i + time) end
  end,
}

cases.hud = {
  update = function()
    local steps = kiln.steps()
    for i = 1, count do
      kiln.hud.text(("Player%d:%05d"):format(1000 + i, steps * i % 100000), { x = i % 5 * 124, y = i // 5 % 20 * 17 })
    end
  end,
}

-- Rays cross a square field of boxes that is as dense at any size. Each is aimed at a box, so it hits.
cases.rays = {
  start = function()
    local side, body = math.sqrt(count), { size = { 0.5, 0.5, 0.5 } }
    fill(others, function() return { random(-side, side), -8, -20 - 2 * random(0, side) } end)
    fill(things, function(i) return kiln.spawn { mesh = "meshes/card0", position = others[i], body = body } end)
  end,
  update = function()
    local steps = kiln.steps()
    for i = 1, count do
      local from, to = others[i], others[(i + steps) % count + 1]
      if kiln.physics.raycast(from[1], -7, from[3], to[1] - from[1], -1, to[3] - from[3], 1000) then work = work + 1 end
    end
  end,
}

-- Bodies with one parent take turns to move, and then to look down for themselves.
cases.patrols = {
  start = function()
    local root, body = kiln.spawn(), { kind = "kinematic", radius = 0.1 }
    fill(things, function() return kiln.spawn { mesh = MESHES[1], position = place(), parent = root, body = body } end)
  end,
  update = function()
    for i = 1, count do
      local x, z = i % 64 * 0.5 - 16 + kiln.steps() % 2 / 4, -20 - i // 64
      things[i]:set_position(x, -8, z)
      local hit = kiln.physics.raycast(x, -7.8, z, 0, -1, 0, 1)
      if hit and hit.object == things[i] then work = work + 1 end
    end
  end,
}

-- In each step half of the balls land on the floor and the rest leave it.
cases.contacts = {
  start = function()
    kiln.spawn { position = { 0, -9, -40 }, body = { size = { 100, 2, 100 } } }
    fill(things, falling)
  end,
  update = function()
    local steps = kiln.steps()
    for i = 1, count do things[i]:teleport(i % 64 * 0.5 - 16, -7.9 + (i + steps) % 2, -20 - i // 64 * 0.5) end
  end,
}

-- In each step every ball is shot at the floor, and bounces off it within that step.
cases.shots = {
  start = cases.contacts.start,
  update = function()
    for i = 1, count do
      things[i]:set_restitution(1)
      things[i]:teleport(i % 64 * 0.5 - 16, -7.7 + i % 50 / 100, -20 - i // 64 * 0.5)
      things[i]:set_velocity(0, -60, 0)
    end
  end,
}

function kiln.on_enter() work = work + 1 end
function kiln.on_leave() work = work + 1 end

cases.scenes = {
  start = function()
    fill(things, function(i) return i % 10 == 0 and falling(i // 10) or card(i) end)
    work = count
  end,
  update = function()
    if not stopped then kiln.scene.restart() end
  end,
}

local function define_kept(name, other)
  local scene = { start = cases.scenes.start, resume = function() work = count end }
  function scene.update()
    if not stopped then kiln.scene.switch(other, true) end
  end
  cases[name] = scene
end

define_kept("kept-scenes", "other")
define_kept("other", "kept-scenes")

for name, scene in pairs(cases) do kiln.scene.define(name, scene) end
camera = bench.set_stage {}

function kiln.on_message(name, size)
  if name == "report" then return kiln.send("work", work) end
  stopped = name == "stop"
  if stopped then
    for each in pairs(cases) do kiln.scene.unload(each) end
  else
    count, things, others = size, {}, {}
    kiln.scene.switch(name)
  end
end

function kiln.update() work = 0 end
