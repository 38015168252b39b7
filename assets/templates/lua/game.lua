-- The rules. They are a module so that tests can look at them too.
local game = { gems = {}, seconds = 0 }

local GEM_COUNT = 8
local ISLAND_RADIUS = 7
local BALL_RADIUS = 0.5
local PUSH = 22
local DRAG = 2.5
local GRAVITY = 20
local JUMP_SPEED = 7

local ball = kiln.spawn { mesh = "meshes/sphere", material = "materials/ball" }
game.ball = ball

local function return_to_centre()
  ball:teleport(0, BALL_RADIUS, 0)
  ball:set_velocity(0, 0, 0)
end

function game.restart()
  return_to_centre()
  game.seconds = 0
  for i = 1, GEM_COUNT do
    local angle = i / GEM_COUNT * 2 * math.pi
    local distance, height = 4, 0.7
    if i % 2 == 1 then
      distance, height = 5.6, 1.7
    end
    game.gems[i] = kiln.spawn {
      mesh = "meshes/gem",
      material = "materials/gem",
      position = { math.cos(angle) * distance, height, math.sin(angle) * distance },
      angular_velocity = { 0, 2, 0 },
    }
  end
end

local function roll(dt)
  local x, y, z = ball:position()
  local vx, vy, vz = ball:velocity()
  vx = vx + (kiln.input.axis "move_x" * PUSH - vx * DRAG) * dt
  vz = vz + (-kiln.input.axis "move_y" * PUSH - vz * DRAG) * dt
  vy = vy - GRAVITY * dt
  if x * x + z * z < ISLAND_RADIUS ^ 2 and y > 0 and y + vy * dt <= BALL_RADIUS then
    ball:set_position(x, BALL_RADIUS, z)
    vy = kiln.input.down "jump" and JUMP_SPEED or 0
  end
  ball:set_velocity(vx, vy, vz)
  if y < -10 then
    return_to_centre()
  end
end

local function collect()
  local x, y, z = ball:position()
  for i = #game.gems, 1, -1 do
    local gx, gy, gz = game.gems[i]:position()
    if (gx - x) ^ 2 + (gy - y) ^ 2 + (gz - z) ^ 2 < 0.9 ^ 2 then
      table.remove(game.gems, i):destroy()
    end
  end
end

function game.update(dt)
  roll(dt)
  if #game.gems > 0 then
    game.seconds = game.seconds + dt
    collect()
  elseif kiln.input.pressed "jump" then
    game.restart()
  end
end

return game
