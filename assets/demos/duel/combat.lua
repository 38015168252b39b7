-- What two fighters do to each other. A guard throws a maul back, breath burns through a guard, and a maul is
-- quicker than breath.
local combat = {}

--- A maul lands within this many metres, from middle to middle.
combat.REACH = 4.7

local CLOSEST = 3.7
local MAUL = { damage = 14, guarded = 0, push = 11 }
local BREATH = { damage = 18, guarded = 7, push = 8 }
local BALL_SPEED, BALL_REACH, BALL_SECONDS = 14, 1.5, 1.5

--- The balls of fire and ice in the air.
combat.balls = {}

--- Lands a blow that travels along `x, z`, and returns whether it was guarded.
local function land(blow, victim, x, z, color)
  local guarded = victim.state == "guard" and victim:facing(x, z) < 0
  victim.health = math.max(0, victim.health - (guarded and blow.guarded or blow.damage))
  victim:push(x, z, guarded and blow.push / 2 or blow.push)
  if not guarded then
    victim.flash = 1
    victim:enter("hit")
  end
  kiln.sound.play(guarded and "sounds/block" or "sounds/hit", { pitch = kiln.random(0.9, 1.15) })
  local where = { victim.x - x * 1.7, 1.7, victim.z - z * 1.7 }
  kiln.particles.burst("emitters/sparks", where, { tint = guarded and "#fff4c8" or color })
  return guarded
end

local function mauls(fighter)
  if not fighter:strikes("attack") then
    return false
  end
  local x, z, distance = fighter:to_rival()
  return distance < combat.REACH and fighter:facing(x, z) > 0.5
end

local function maul(fighter)
  local x, z = fighter:to_rival()
  if land(MAUL, fighter.rival, x, z, fighter.kind.breath) then
    fighter:enter("hit")
    fighter:push(-x, -z, 2)
  end
end

local function spit(fighter)
  local x, z = fighter:to_rival()
  local color = fighter.kind.breath
  local object = kiln.spawn {
    mesh = "meshes/sphere",
    material = "materials/ball",
    position = { fighter.mouth:world_position() },
    velocity = { x * BALL_SPEED, 0, z * BALL_SPEED },
    scale = 0.6,
    tint = color,
    no_shadow = true,
  }
  kiln.particles.source("emitters/flame", { parent = object, tint = color, rate = 160 })
  kiln.light.point { parent = object, color = color, intensity = 2.5, range = 6 }
  table.insert(combat.balls, { object = object, owner = fighter, x = x, z = z, seconds = BALL_SECONDS })
  kiln.sound.play("sounds/breath", { pitch = fighter.player == 1 and 1 or 1.4 })
end

local function fly(dt)
  for index = #combat.balls, 1, -1 do
    local ball = combat.balls[index]
    local victim, x, _, z = ball.owner.rival, ball.object:position()
    local arrived = (victim.x - x) ^ 2 + (victim.z - z) ^ 2 < BALL_REACH ^ 2
    ball.seconds = ball.seconds - dt
    if arrived then
      land(BREATH, victim, ball.x, ball.z, ball.owner.kind.breath)
    end
    if arrived or ball.seconds < 0 then
      table.remove(combat.balls, index).object:destroy()
    end
  end
end

local function keep_apart(one, other)
  local x, z, distance = one:to_rival()
  local overlap = (CLOSEST - distance) / 2
  if overlap > 0 then
    one:place(one.x - x * overlap, one.z - z * overlap)
    other:place(other.x + x * overlap, other.z + z * overlap)
  end
end

function combat.update(fighters, dt)
  keep_apart(fighters[1], fighters[2])
  -- Both are asked before either is hurt, so that blows in the same step both land.
  local first, second = mauls(fighters[1]), mauls(fighters[2])
  if first then
    maul(fighters[1])
  end
  if second then
    maul(fighters[2])
  end
  for _, fighter in ipairs(fighters) do
    if fighter:strikes("breath") then
      spit(fighter)
    end
  end
  fly(dt)
end

function combat.clear()
  while #combat.balls > 0 do
    table.remove(combat.balls).object:destroy()
  end
end

return combat
