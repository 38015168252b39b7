-- Level one: from a store room, through the vent, to the server room and its locked door.
local Player = require("player")
local game = require("game")
local hud = require("hud")
local plans = require("plans")
local props = require("props")

local office = {}
local MOOD = { sky = "#66779a", ground = "#4a5068", fog = "#0a1020", music = "sounds/infiltrate" }
local stage, player, screen, door_lamp, door_light, unlocked

local function jack_in()
  kiln.sound.play("sounds/warp", { persistent = true })
  kiln.scene.switch("cyberspace", true)
end

local function rattle()
  kiln.sound.play("sounds/denied")
  hud.notify("Locked. The terminal controls it.")
end

local function furnish_store(things)
  local body = { mass = 6, size = { 1.36, 1.36, 0.14 } }
  things.grille = kiln.spawn { model = "models/grille.obj", position = { -4, 0.68, 13.23 }, body = body }
  things.crate = props.crate(-6.1, 0, 14, 0.1)
  things.top_crate = props.crate(-6.05, 0.7, 14.05, 0.5)
  things.side_crate = props.crate(-5.8, 0, 15.1, -0.4)
  props.rack(-1.9, 13.6, 0)
  props.rack(-1.55, 15.2, -math.pi / 2)
  local facing = { 0, math.pi / 2, 0 }
  local fan = kiln.spawn { model = "models/rotor.obj", position = { -4, 2.2, 13.3 }, rotation = facing, scale = 0.5 }
  fan:set_angular_velocity(0, 0, 4)
  kiln.spawn { mesh = "meshes/duct", material = "effects/unlit", position = { -4, 2.2, 13.16 }, rotation = facing }
  props.light("#9fe0ff", 1.8, 4.2, -4, 2.2, 14.2)
  props.light("#6fe4ff", 1.6, 2.4, -3.2, 0.7, 10)
  props.light("#6fe4ff", 1.6, 2.4, -0.2, 0.7, 9.8)
end

local function furnish_server_room(things)
  props.racks { 5.6, 4.4, 3.2, 0.2, -1, -2.2, -3.4, -7.4 }
  props.pillars()
  things.server_crate = props.crate(2.6, 0, -2, 0.4)
  things.terminal, screen = props.terminal(plans.terminal, "#4fe0ff")
  things.right_door, things.left_door = props.door()
  local lamp = { mesh = "meshes/box", material = "materials/lamp", position = { 0, 3.35, -8.9 }, tint = "#ff3030" }
  lamp.scale = { 1.2, 0.18, 0.1 }
  door_lamp, door_light = kiln.spawn(lamp), props.light("#ff4030", 1.4, 5, 0, 2.8, -7.8)
  props.light("#9fd4ff", 1.3, 8, -2, 3, 3.6)
  props.light("#9fd4ff", 1.3, 9, 1, 3.2, -3)
  props.light("#9fd4ff", 1.2, 4, 0, 2.4, -12.5)
end

function office.start()
  stage, unlocked = { things = {}, heading = "LEVEL ONE" }, false
  game.enter(stage, MOOD)
  props.building(plans.office, "meshes/office_floor", "meshes/office_walls", "meshes/office_lamps")
  furnish_store(stage.things)
  furnish_server_room(stage.things)
  player = Player.spawn(stage, -4, 17.8)
  player:can_use(stage.things.terminal, "Jack in", jack_in)
  player:can_use(stage.things.left_door, "Locked", rattle)
  player:can_use(stage.things.right_door, "Locked", rattle)
  hud.flash("#000")
end

-- The only way back from cyberspace is with the door's key.
function office.resume()
  game.enter(stage, MOOD)
  hud.flash("#bff4ff")
  unlocked = true
  kiln.light.set_shadows(player.light, true)
  kiln.light.set_color(door_light, "#40ff90")
  door_lamp:set_tint("#40ff90")
  screen:set_tint("#40ff90")
  kiln.sound.play("sounds/door", { object = door_lamp, distance = 12 })
  player:can_use(stage.things.terminal, nil)
  for leaf, speed in pairs { [stage.things.left_door] = -0.8, [stage.things.right_door] = 0.8 } do
    player:can_use(leaf, nil)
    leaf:set_velocity(speed, 0, 0)
    kiln.after(1.4, function()
      leaf:set_velocity(0, 0, 0)
    end)
  end
end

function office.update(dt)
  local _, _, z = player.body:position()
  if unlocked then
    stage.objective = "The door is open. Go through."
  elseif z > 13 then
    stage.objective = "Take the grille off the vent, then crouch and crawl in."
  else
    stage.objective = z > 7 and "Follow the vent." or "The door is locked. Try the terminal."
  end
  if z < -11.5 then
    kiln.scene.switch("core")
  end
  player:update(dt)
end

return office
