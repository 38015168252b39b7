-- Rounds until one side has won two. Each phase is a function that runs once a step.
local Bot = require("bot")
local Fighter = require("fighter")
local autopilot = require("autopilot")
local combat = require("combat")
local controls = require("controls")
local display = require("display")
local views = require("views")

local match = { players = 1, watching = false, WINS_NEEDED = 2 }
local ROUND_SECONDS = 60
local phases = {}
local phase, seconds, round, winner, layout_changed, touched

local function enter(name)
  phase, seconds = name, 0
end

local function begin_round()
  round, winner, match.clock = round + 1, nil, ROUND_SECONDS
  for _, fighter in ipairs(match.fighters) do
    fighter:reset()
  end
  views.cut()
  enter("ready")
end

local function end_round()
  local ember, frost = table.unpack(match.fighters)
  winner = ember.health > frost.health and ember or frost.health > ember.health and frost or nil
  combat.clear()
  autopilot.let_go()
  for _, fighter in ipairs(match.fighters) do
    if fighter == winner then
      fighter.wins = fighter.wins + 1
    end
    fighter:enter(fighter == winner and "roar" or "fall")
  end
  kiln.sound.play("sounds/roar")
  enter("result")
end

function phases.ready()
  display.banner("ROUND " .. round, seconds)
  if seconds > 1.2 then
    kiln.sound.play("sounds/gong")
    enter("fight")
  end
end

function phases.fight(dt)
  for player, fighter in ipairs(match.fighters) do
    if player == 2 and match.bot then
      match.bot:update(dt)
    else
      controls.read(fighter.intent, player, views.forward(fighter))
    end
  end
  if match.watching then
    autopilot.update(match.fighters[1], views.forward(match.fighters[1]))
  end
  combat.update(match.fighters, dt)
  match.clock = math.max(0, match.clock - dt)
  if seconds < 0.5 then
    display.banner("FIGHT", 1, "#ffe070")
  end
  if match.clock == 0 or match.fighters[1].health == 0 or match.fighters[2].health == 0 then
    end_round()
  end
end

function phases.result()
  if seconds > 0.6 then
    local text = not winner and "A DRAW" or match.clock == 0 and "TIME" or "KNOCKOUT"
    display.banner(text, seconds - 0.6, winner and winner.kind.color)
  end
  if seconds < 2.4 then
    return
  elseif winner and winner.wins == match.WINS_NEEDED then
    match.watching = false
    controls.show_touch(false)
    kiln.sound.music(nil, 0.5)
    kiln.sound.play("sounds/fanfare", { pitch = match.bot and winner.player == 2 and 0.7 or 1 })
    enter("over")
  else
    begin_round()
  end
end

function phases.over()
  local text = ("%s WINS  %d – %d"):format(winner.kind.name:upper(), winner.wins, winner.rival.wins)
  display.banner(text, seconds, winner.kind.color, { anchor = "top", y = 38, width = 340 })
  if kiln.steps() % 20 == 0 then
    local x, z = winner.x + kiln.random(-4, 4), winner.z + kiln.random(-4, 4)
    kiln.particles.burst("emitters/sparks", x, 5, z, { tint = winner.kind.breath })
  end
  -- The buttons wait, as the players may still be hammering theirs.
  if seconds > 0.5 and display.button("Rematch", { x = -65, y = -18, focus = true }) then
    kiln.scene.restart()
  end
  if seconds > 0.5 and display.button("Title", { x = 65, y = -18 }) then
    kiln.scene.switch("scenes/title")
  end
end

function match.start()
  local ember, frost = Fighter.new(1), Fighter.new(2)
  ember.rival, frost.rival = frost, ember
  match.fighters, match.bot = { ember, frost }, match.players == 1 and Bot.new(frost) or nil
  round, layout_changed, touched = 0, -math.huge, false
  combat.balls = {}
  controls.show_touch(true)
  kiln.sound.music("sounds/theme", 1)
  views.start(match.fighters)
  begin_round()
end

function match.stop()
  autopilot.let_go()
end

function match.on_control(_, down)
  touched = touched or down
end

--- Lets people take over from the bot and the autopilot.
local function welcome_players()
  if match.bot and phase ~= "over" and kiln.input.pressed("maul", 2) then
    match.bot, match.players = nil, 2
  end
  if match.watching and touched and not controls.anyone_pressed("layout") then
    match.watching = false
    autopilot.let_go()
  end
  touched = false
end

function match.update(dt)
  seconds = seconds + dt
  if controls.anyone_pressed("restart") then
    kiln.scene.restart()
  end
  welcome_players()
  for _, fighter in ipairs(match.fighters) do
    fighter:update(dt)
  end
  if phase == "over" then
    views.admire(winner, seconds)
  else
    if controls.anyone_pressed("layout") then
      views.next_layout()
      layout_changed = kiln.time()
    end
    views.update(dt)
    display.match(match, views.layout)
  end
  phases[phase](dt)
  if kiln.time() - layout_changed < 1.5 then
    display.note(views.layout.name)
  elseif match.watching and phase ~= "over" then
    display.note("Press any key or tap to take over Ember")
  elseif match.bot and round == 1 and match.clock > ROUND_SECONDS - 3 and kiln.input.device() ~= "touch" then
    display.note("A friend can take over Frost: press J, or A on a second gamepad")
  end
end

-- The page can ask how the match stands.
function match.on_message(name)
  if name ~= "state" then
    return
  end
  local fighters = {}
  for player, fighter in ipairs(match.fighters) do
    local clips = {}
    for _, clip in ipairs(fighter.body:model():clips()) do
      clips[clip.name] = fighter.body:playing(clip.name)
    end
    fighters[player] = { clips = clips }
    for key in ("x z health spirit wins state"):gmatch("%S+") do
      fighters[player][key] = fighter[key]
    end
  end
  kiln.send("state", {
    phase = phase,
    round = round,
    winner = winner and winner.kind.name,
    layout = views.layout.split,
    bot = match.bot ~= nil,
    balls = #combat.balls,
    fighters = fighters,
  })
end

return match
