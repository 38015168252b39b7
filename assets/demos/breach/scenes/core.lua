-- Level two: the laser corridor, the drone's hall, and the AI.
local Mind = require("mind")
local Player = require("player")
local game = require("game")
local hud = require("hud")
local plans = require("plans")
local props = require("props")

local core = {}
core.MOOD = { sky = "#566490", ground = "#3c4060", fog = "#0a0c20", depth = 75, music = "sounds/infiltrate" }

-- The drone leaves the catwalk unwatched for about two seconds: enough at a run, and not at a walk.
local PATROL_SECONDS, PATROL_REACH, PATROL_Z = 5.2, 3.9, -28
local stage, player, mind, drone, hazards, began, over

function core.build()
  props.building(plans.core, "meshes/core_floor", "meshes/core_walls", "meshes/core_lamps")
  for x = -6.6, 6.7, 1.2 do
    props.rack(x, -55.4, 0)
  end
end

local function string_lasers()
  for _, gate in ipairs(plans.lasers) do
    for beam = 2, #gate do
      local laser = kiln.spawn {
        mesh = "meshes/box",
        material = "materials/laser",
        position = { 0, gate[beam], gate[1] },
        scale = { 3, 0.018, 0.018 },
        tint = "#ff2018",
        body = { trigger = true },
      }
      hazards[laser] = "You touched a laser."
    end
    kiln.sound.play("sounds/hum", { position = { 0, gate[2], gate[1] }, loop = true, distance = 0.6, volume = 0.3 })
  end
  for z = -2, -18, -8 do
    props.light("#9fd4ff", 0.9, 5.5, 0, 2.5, z)
  end
end

local function launch_drone()
  drone = props.drone { 0, 3.42, PATROL_Z }
  local sensor = kiln.spawn {
    mesh = "meshes/sensor",
    material = "effects/beam",
    parent = drone,
    position = { 0, -0.4, 0 },
    tint = "#ff501828",
    body = { kind = "kinematic", shape = "hull", trigger = true },
  }
  kiln.spawn {
    mesh = "meshes/plane",
    material = "effects/beam",
    parent = sensor,
    position = { 0, -3, 0 },
    scale = { 2, 1, 10 },
    tint = "#ff501840",
  }
  hazards[sensor] = "The drone saw you."
  kiln.light.point { parent = drone, position = { 0, -1.8, 0 }, color = "#ff6020", intensity = 2, range = 5 }
  kiln.sound.play("sounds/hum", { object = drone, loop = true, pitch = 1.7, distance = 3 })
  props.light("#9fd4ff", 1.3, 10, 0, 4.2, -24)
  props.racks { -22, -23.2, -26.8, -28, -29.2, -32.8, -34 }
  for x = -1.55, 1.6, 3.1 do
    props.slab(nil, x - 0.05, x + 0.05, 0, 2.6, table.unpack(plans.catwalk))
  end
end

local function finish(seconds, scene)
  over = true
  kiln.sound.music(nil, 1)
  kiln.after(seconds, function()
    kiln.scene.switch(scene)
  end)
end

local function shut_down()
  player:can_use(mind.terminal, nil)
  mind.dying = true
  mind.screen:set_tint("#40ff90")
  kiln.sound.play("sounds/shutdown")
  finish(4, "won")
end

function core.start()
  stage, hazards, began, over = { things = {}, heading = "LEVEL TWO" }, {}, kiln.time(), false
  game.cause = nil
  game.enter(stage, core.MOOD)
  core.build()
  string_lasers()
  launch_drone()
  mind = Mind.spawn()
  stage.things.drone, stage.things.terminal = drone, mind.terminal
  player = Player.spawn(stage, 0, 0.5)
  player:can_use(mind.terminal, "Shut down the AI", shut_down)
  hud.flash("#000")
end

function core.on_enter(trigger, other)
  if other == player.body and hazards[trigger] and not over then
    game.cause = hazards[trigger]
    hud.flash("#ff1010")
    kiln.sound.play("sounds/alarm", { persistent = true })
    finish(0.6, "lost")
  end
end

local function objective(z)
  if mind.dying then
    return "Shutting down…"
  elseif z > -18.5 then
    return "Crouch under the high lasers and jump the low ones."
  end
  return z > -34 and "Wait at the line for the drone to pass, then run." or "Shut down the AI at its terminal."
end

function core.update(dt)
  local phase = (kiln.time() - began) / PATROL_SECONDS * 2 * math.pi
  drone:set_position(PATROL_REACH * math.sin(phase), 3.42, PATROL_Z)
  mind:update(dt)
  stage.objective = game.cause or objective(select(3, player.body:position()))
  player:update(dt)
end

return core
