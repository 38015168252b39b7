-- One chimera in a fight: what it is doing, how it moves, and which clips show that.
local arena = require("arena")
local chimera = require("chimera")

---@class Fighter
---@field state "free"|"attack"|"breath"|"guard"|"hit"|"fall"|"roar" All but the first are also clips.
---@field intent Intent
---@field rival Fighter
local Fighter = {}
Fighter.__index = Fighter

Fighter.HEALTH = 100
--- What a breath takes from a full meter of 1.
Fighter.BREATH_COST = 0.5

local RUN_SPEED, LUNGE_SPEED = 7, 7
local SPIRIT_GAIN, GUARD_DRAIN = 0.14, 0.2
--- A press counts for this many seconds, so that one made just too early is not lost.
local PRESS_MEMORY = 0.2
local SECONDS = { attack = 0.8, breath = 0.9, hit = 0.5 }
local LOOPING = { guard = true, roar = true }

function Fighter.new(player)
  local self = setmetatable({ player = player, kind = chimera.KINDS[player], wins = 0 }, Fighter)
  self.body = chimera.spawn(self.kind, 0, 0, 0)
  -- A joint that skins nothing, and is there to be found.
  self.mouth = self.body:node("mouth")
  self:reset()
  return self
end

--- Puts it on its mark, as at the start of a round.
function Fighter:reset()
  local side = self.player == 1 and -1 or 1
  self.x, self.z, self.yaw = 5.5 * side, 0, side * math.pi / 2
  self.speed_x, self.speed_z = 0, 0
  self.health, self.shown_health, self.spirit, self.flash = Fighter.HEALTH, Fighter.HEALTH, 0.5, 0
  self.intent = { x = 0, z = 0, maul = false, spit = false, guard = false }
  self.maul_wish, self.spit_wish = 0, 0
  self.body:teleport(self.x, 0, self.z)
  self.body:set_angles(self.yaw)
  self.body:play("idle", { time = self.player - 1 })
  self:enter("free")
end

function Fighter:enter(state)
  local again = state == self.state
  self.state, self.time, self.struck = state, 0, false
  if state == "free" then
    self.gait = nil
    return
  end
  self.body:play(state, { fade = 0.1, once = not LOOPING[state] })
  if again then
    self.body:seek(0, state)
  end
end

--- The direction to the rival, and how far off it is.
function Fighter:to_rival()
  local x, z = self.rival.x - self.x, self.rival.z - self.z
  local distance = math.max(math.sqrt(x * x + z * z), 0.001)
  return x / distance, z / distance, distance
end

--- 1 if it faces along this direction, and -1 if it faces the other way.
function Fighter:facing(x, z)
  return -math.sin(self.yaw) * x - math.cos(self.yaw) * z
end

--- True once in each attack or breath, at the moment when the clip shows the blow.
function Fighter:strikes(state)
  if self.state ~= state or self.struck or self.time < SECONDS[state] / 2 then
    return false
  end
  self.struck = true
  return true
end

function Fighter:push(x, z, speed)
  self.speed_x, self.speed_z = x * speed, z * speed
end

function Fighter:place(x, z)
  local scale = math.min(1, arena.RADIUS / math.sqrt(x * x + z * z))
  self.x, self.z = x * scale, z * scale
  self.body:set_position(self.x, 0, self.z)
end

local function choose_state(self, dt)
  local intent, state = self.intent, self.state
  self.maul_wish = intent.maul and PRESS_MEMORY or self.maul_wish - dt
  self.spit_wish = intent.spit and PRESS_MEMORY or self.spit_wish - dt
  if self.time >= (SECONDS[state] or math.huge) or state == "guard" and not (intent.guard and self.spirit > 0) then
    self:enter("free")
  end
  if self.state ~= "free" and self.state ~= "guard" then
    return
  end
  if self.maul_wish > 0 then
    self:enter("attack")
    kiln.sound.play("sounds/swipe", { pitch = kiln.random(0.9, 1.1) })
  elseif self.spit_wish > 0 and self.spirit >= Fighter.BREATH_COST then
    self.spirit = self.spirit - Fighter.BREATH_COST
    self:enter("breath")
  elseif self.state == "free" and intent.guard and self.spirit > 0.15 then
    self:enter("guard")
  end
end

local function move(self, dt)
  local goal_x, goal_z = 0, 0
  local face_x, face_z = self:to_rival()
  if self.state == "free" and (self.intent.x ~= 0 or self.intent.z ~= 0) then
    goal_x, goal_z = self.intent.x * RUN_SPEED, self.intent.z * RUN_SPEED
    face_x, face_z = goal_x, goal_z
  elseif self.state == "attack" and self.time > 0.2 and not self.struck then
    goal_x, goal_z = face_x * LUNGE_SPEED, face_z * LUNGE_SPEED
  end
  if self.state ~= "fall" and not self.struck then
    local turn = (math.atan(-face_x, -face_z) - self.yaw + math.pi) % (2 * math.pi) - math.pi
    self.yaw = self.yaw + turn * 11 * dt
    self.body:set_angles(self.yaw)
  end
  self.speed_x = self.speed_x + (goal_x - self.speed_x) * 7 * dt
  self.speed_z = self.speed_z + (goal_z - self.speed_z) * 7 * dt
  self:place(self.x + self.speed_x * dt, self.z + self.speed_z * dt)
end

--- Mixes idle and run by speed, and fades out the clip of whatever it did before.
local function blend_gait(self)
  if not self.gait then
    self.body:play("idle", { fade = 0.15 })
  end
  self.gait = math.min(1, math.sqrt(self.speed_x ^ 2 + self.speed_z ^ 2) / RUN_SPEED * 1.4)
  self.body:blend("idle", 1 - self.gait, 0.08)
  self.body:blend("run", self.gait, 0.08)
end

function Fighter:update(dt)
  self.time = self.time + dt
  choose_state(self, dt)
  move(self, dt)
  if self.state == "free" then
    blend_gait(self)
    if self.gait > 0.6 and kiln.steps() % 5 == 0 then
      kiln.particles.burst("emitters/dust", self.x, 0.15, self.z)
    end
  end
  local gain = self.state == "guard" and -GUARD_DRAIN or SPIRIT_GAIN
  self.spirit = math.max(0, math.min(1, self.spirit + gain * dt))
  self.shown_health = math.max(self.health, self.shown_health - 25 * dt)
  self.flash = math.max(0, self.flash - 3 * dt)
  self.body:set_tint(1, 1 - 0.6 * self.flash, 1 - 0.6 * self.flash, 1)
end

return Fighter
