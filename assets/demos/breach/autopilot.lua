-- Plays the game for a visitor who chooses Watch. It sees what a player sees, and acts only through injected input.
local game = require("game")
local hud = require("hud")
local plans = require("plans")

local autopilot = {}
local input, yield = kiln.input, coroutine.yield
local TURN_PER_STEP = 0.09
local script

local function wait(steps)
  for _ = 1, steps do
    yield()
  end
end

local function wait_for(scene)
  repeat
    yield()
  until kiln.scene.current() == scene
end

local function tap(action, steps)
  input.inject_tap(action)
  wait(steps or 2)
end

--- Turns a little towards a point, and returns the radians still to go.
local function turn(x, y, z)
  local eyes = game.stage.player.eyes
  local dx, dy, dz = kiln.vec3.sub(x, y, z, eyes:position())
  local ahead_x, ahead_y, ahead_z = eyes:forward()
  local right = (math.atan(dx, -dz) - math.atan(ahead_x, -ahead_z) + math.pi) % (2 * math.pi) - math.pi
  local down = math.asin(ahead_y) - math.atan(dy, math.sqrt(dx * dx + dz * dz))
  local left_over = math.sqrt(right * right + down * down)
  local share = math.min(0.3, TURN_PER_STEP / (left_over + 1e-6))
  input.inject_look(right * share, down * share)
  return left_over
end

local function aim(x, y, z)
  while turn(x, y, z) > 0.01 do
    yield()
  end
end

--- Walks to a point of the floor, unless the scene changes first. It jumps on passing `jump_z`.
local function go(x, z, jump_z)
  local stage = game.stage
  while game.stage == stage do
    local at_x, eye_y, at_z = stage.player.eyes:position()
    if (x - at_x) ^ 2 + (z - at_z) ^ 2 < 0.05 then
      break
    end
    if jump_z and at_z < jump_z then
      jump_z = nil
      input.inject_tap("jump")
    end
    input.inject("move_y", turn(x, eye_y, z) < 0.35 and 1 or 0)
    yield()
  end
  input.inject("move_y", 0)
end

local function click_on(name, above)
  wait(8)
  local x, y, z = game.stage.things[name]:position()
  aim(x, y + (above or 0), z)
  tap("fire", 20)
end

local function level_one()
  tap("restart")
  wait_for("office")
  go(-4, 15.2)
  click_on("grille")
  aim(-2.5, 1.5, 18)
  tap("throw", 20)
  go(-4, 13.8)
  input.inject("crouch", 1)
  go(-4, 10)
  go(0, 10)
  go(0, 6.3)
  input.inject("crouch", 0)
  go(-2.8, 4.4)
  click_on("terminal", 1.4)
  wait_for("cyberspace")
  for index, stand in ipairs { { 0.4, 4 }, { -2.5, 5.2 }, { 3.6, 4.8 } } do
    go(0, 4.6)
    go(table.unpack(stand))
    click_on("blue" .. index)
    go(0, 4.6)
    go(0, 3.5 - index * 2)
    aim(0, 0, 1 - index * 2)
    tap("fire", 60)
  end
  go(0, -5.4)
  click_on("red")
  go(0, 2)
  go(-1.2, 2.6)
  aim(plans.terminal[1], 1, plans.terminal[3])
  wait_for("office")
  go(-1, 4)
  go(0, -14)
end

local function lasers()
  wait_for("core")
  for _, gate in ipairs(plans.lasers) do
    local z, low = gate[1], gate[2] < 1
    input.inject("crouch", low and 0 or 1)
    go(0, z - (low and 1.8 or 0.8), low and z + 1.3 or nil)
  end
  go(0, -22)
end

local function drone_and_mind()
  local drone = game.stage.things.drone
  for _, leaving in ipairs { false, true } do
    while math.abs((drone:position())) > 1 ~= leaving do
      yield()
    end
  end
  go(0, -35)
  input.inject("run", 0)
  if kiln.scene.current() == "core" then
    go(0, -44.4)
    click_on("terminal", 1.4)
    wait_for("won")
  end
end

local function run()
  input.inject("run", 1)
end

local PLAYS = {
  win = { level_one, lasers, run, drone_and_mind },
  level_one = { level_one },
  -- From the start of level two, with perfect timing but at a walk.
  stroll = { lasers, drone_and_mind },
}

function autopilot.start(name)
  local play = PLAYS[name]
  script = play and coroutine.wrap(function()
    for _, part in ipairs(play) do
      part()
    end
    autopilot.stop()
  end)
end

function autopilot.stop()
  if script then
    script = nil
    for _, action in ipairs { "move_y", "crouch", "run" } do
      input.inject(action, 0)
    end
    hud.notify("You have control")
    kiln.send("demonstrated")
  end
end

function autopilot.update()
  if script then
    hud.notify("Watching. Press any key to take over.")
    script()
  end
end

return autopilot
