-- The player: a character, its eyes, its hands, and the red light that floats beside it.
local controls = require("controls")
local hud = require("hud")

---@class Player
local Player = {}
Player.__index = Player

local STRIDE = 1.9
local LIGHT_DISTANCE = 0.8
local FOV = math.rad(66)

--- Puts a player on a stage.
function Player.spawn(stage, x, z)
  local body = kiln.character.spawn {
    position = { x, 0, z },
    speed = 3.6,
    run_speed = 6.6,
    crouch_speed = 2.2,
    jump_height = 1,
    gravity_scale = 1.5,
    step_height = 0.25,
    reach = 2.8,
  }
  local self = setmetatable({ stage = stage, body = body, uses = {}, walked = 0 }, Player)
  self.eyes = kiln.camera.first_person(body, { fov = FOV, near = 0.05, far = 100 })
  self.figure = kiln.spawn { model = "models/agent.obj", parent = body, hidden = true }
  self.light = kiln.light.point { parent = body, color = "#ff3a30", intensity = 1.8, range = 8, shadows = true }
  self.not_me = { ignore = body }
  kiln.spawn {
    mesh = "meshes/sphere",
    material = "materials/lamp",
    parent = self.light,
    scale = 0.1,
    tint = "#ff3a30",
    no_shadow = true,
  }
  self:place_light(1)
  stage.player, stage.things.player, stage.things.light = self, body, self.light
  controls.show_touch(true)
  return self
end

--- Lets the player click on an object.
function Player:can_use(object, label, use)
  self.uses[object] = label and { label = label, use = use }
end

--- Eases the light towards its place at the player's right, short of any wall.
function Player:place_light(share)
  local x, y, z = self.body:position()
  local ahead_x, _, ahead_z = self.body:forward()
  local height = self.body:crouching() and 0.6 or 1.25
  local wall = kiln.physics.raycast(x, y + height, z, -ahead_z, 0, ahead_x, LIGHT_DISTANCE + 0.2, self.not_me)
  local room = wall and wall.distance - 0.2 or LIGHT_DISTANCE
  local out, up = self.light:position()
  self.light:set_position(math.min(out + (room - out) * share, room), up + (height - up) * share, 0)
end

function Player:toggle_spectator()
  if self.ghost then
    self.ghost:destroy()
    self.ghost = nil
  else
    self.ghost = kiln.camera.spectator { fov = FOV }
  end
  kiln.camera.use(self.ghost or self.eyes)
  hud.notify(self.ghost and "Spectator: Space and Z fly up and down" or "Back in your body")
end

--- Picks up, drops, throws and uses. Returns the prompt to show.
function Player:use_hands()
  local body, clicked = self.body, kiln.input.pressed("fire")
  if body:carried() then
    if kiln.input.pressed("throw") then
      body:throw(8)
      kiln.sound.play("sounds/throw")
    elseif clicked then
      body:drop()
      kiln.sound.play("sounds/grab", { pitch = 0.7 })
    end
    return hud.by_device("Left click drops, right click throws", "RT drops, LT throws", "Tap to drop")
  end
  local target = body:aimed_at()
  local usable = target and self.uses[target]
  if usable then
    if clicked then
      usable.use()
    end
    return usable.label
  elseif target and target:body_kind() == "dynamic" then
    if clicked and body:pick_up() then
      kiln.sound.play("sounds/grab")
    end
    return "Pick up"
  end
end

function Player:make_footsteps(dt)
  local x, _, z = self.body:velocity()
  self.walked = self.walked + (self.body:ground() and math.sqrt(x * x + z * z) * dt or 0)
  if self.walked > STRIDE then
    self.walked = 0
    kiln.sound.play("sounds/step", { pitch = kiln.random(0.85, 1.15), volume = self.body:crouching() and 0.25 or 0.5 })
  end
end

function Player:update(dt)
  if kiln.input.pressed("spectator") then
    self:toggle_spectator()
  end
  local x, y, z = kiln.camera.current():position()
  local outside = self.ghost ~= nil and kiln.vec3.distance(x, y, z, self.eyes:position()) > 0.4
  self.figure:set_visible(outside)
  self.figure:set_scale(1, self.body:crouching() and 0.55 or 1, 1)
  self:place_light(0.2)
  self:make_footsteps(dt)
  hud.draw(self.stage, not self.ghost and self:use_hands() or nil)
end

return Player
