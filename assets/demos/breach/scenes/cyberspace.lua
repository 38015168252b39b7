-- The server room as its computer sees it. Three blue cubes bridge the trench; the red one is the door's key.
local Player = require("player")
local game = require("game")
local hud = require("hud")
local plans = require("plans")
local props = require("props")

local cyberspace = {}
local MOOD = { sky = "#8080d0", ground = "#6050a0", fog = "#0c0424", depth = 34, music = "sounds/cyberspace" }
local GRID, BLUE, RED = "effects/grid", "#2f7dff", "#ff2038"
local OUTLINE = "materials/outline"
local CUBE, SPAN = 0.5, 2
local START = { 0, 0, 5.8 }
local HOMES = {
  blue1 = { 1.4, 0.3, 2.4 },
  blue2 = { -4.2, 0.3, 5.6 },
  blue3 = { 5.2, 2.6, 4.4 },
  red = { 0, 1.3, -7.2 },
}
local stage, player, loose, gaps, firewall, slot

local function box(material, position, scale, tint)
  return kiln.spawn { mesh = "meshes/box", material = material, position = position, scale = scale, tint = tint }
end

local function build_room()
  local room, far, near = plans.server_room, table.unpack(plans.trench)
  props.enclose({ x = room.x, z = room.z, height = room.height, north = room.north }, GRID)
  props.slab(GRID, -6, 6, -12, 0, near, 7)
  props.slab(GRID, -6, 6, -12, 0, -9.3, far)
  props.slab(GRID, -6.2, -6, -12, 0, far, near)
  props.slab(GRID, 6, 6.2, -12, 0, far, near)
  props.slab(GRID, -0.4, 0.4, 0, 1, -7.6, -6.8)
  props.racks({ 5.6, 4.4, 3.2, -7.4 }, GRID)
  props.pillars(GRID)
  props.door(GRID)
  firewall = props.slab("effects/beam", -6, 6, 0, room.height, far - 0.1, far - 0.05)
  firewall:set_tint("#ff50a010")
  local x, _, z = table.unpack(plans.terminal)
  props.slab(GRID, x - 0.5, x + 0.5, 0, 0.5, z - 0.5, z + 0.5)
  slot = box(OUTLINE, { x, 0.9, z }, 0.8, RED)
  props.light(RED, 4, 3, x, 1.2, z)
  kiln.particles.source("emitters/bits", { parent = slot, tint = RED, scale = 0.5 })
  gaps = {}
  for index = 1, 3 do
    gaps[index] = box(OUTLINE, { 0, -SPAN / 2, near + SPAN / 2 - index * SPAN }, SPAN - 0.02, "#a8ccff")
  end
end

function cyberspace.start()
  stage, loose = { things = {}, heading = "CYBERSPACE" }, {}
  game.enter(stage, MOOD)
  build_room()
  for name, home in pairs(HOMES) do
    local tint = name == "red" and RED or BLUE
    local cube = box("effects/data", home, CUBE, tint)
    cube:set_body { mass = 4, friction = 0.9 }
    kiln.light.point { parent = cube, color = tint, intensity = 5, range = 2.6 }
    stage.things[name], loose[cube] = cube, home
  end
  player = Player.spawn(stage, START[1], START[3])
  hud.flash("#bff4ff")
end

--- Draws a cube out of play and into an outline, and then calls `done`.
local function seat(cube, place, size, done)
  loose[cube] = nil
  if player.body:carried() == cube then
    player.body:drop()
  end
  cube:remove_body()
  kiln.sound.play("sounds/link", { pitch = 1.5 - #gaps * 0.15 })
  kiln.particles.burst("emitters/bits", { cube:position() }, { tint = { cube:tint() } })
  local from, to, turned = { cube:position() }, { place:position() }, { cube:rotation() }
  kiln.run(function()
    for step = 1, 20 do
      local share = 1 - (1 - step / 20) ^ 2
      cube:set_position(kiln.vec3.lerp(from, to, share))
      cube:set_rotation(kiln.quat.slerp(turned, { 0, 0, 0, 1 }, share))
      cube:set_scale(CUBE + (size - CUBE) * share)
      kiln.wait(0)
    end
    place:set_visible(false)
    done()
  end)
end

local function try_bridge(cube)
  local x, y, z = cube:position()
  for index, gap in ipairs(gaps) do
    local _, _, gap_z = gap:position()
    if math.abs(x) < 1.5 and y < 0.5 and y > -SPAN and math.abs(z - gap_z) <= SPAN / 2 then
      table.remove(gaps, index)
      if #gaps == 0 then
        firewall:destroy()
      end
      return seat(cube, gap, SPAN, function()
        cube:set_body {}
      end)
    end
  end
end

local function try_slot(cube)
  if kiln.vec3.distance({ cube:position() }, slot:position()) < 0.75 then
    seat(cube, slot, 0.8, function()
      kiln.sound.play("sounds/warp", { persistent = true, pitch = 1.3 })
      kiln.wait(0.4)
      kiln.scene.switch("office")
    end)
  end
end

--- Whatever falls into the trench is put back where it began.
local function recover(object, home)
  if select(2, object:position()) > -6 then
    return false
  end
  object:teleport(home)
  object:set_velocity(0, 0, 0)
  kiln.sound.play("sounds/denied")
  return true
end

function cyberspace.update(dt)
  for cube, home in pairs(loose) do
    recover(cube, home)
    if cube == stage.things.red then
      try_slot(cube)
    elseif cube ~= player.body:carried() then
      try_bridge(cube)
    end
  end
  if recover(player.body, START) then
    hud.flash("#c060ff")
  end
  stage.objective = #gaps > 0 and ("Drop or throw blue cubes into the trench's outlines: %d to go."):format(#gaps)
    or "The firewall is down. Bring the red data cube to the red slot."
  player:update(dt)
end

return cyberspace
