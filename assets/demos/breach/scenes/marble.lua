-- The two endings, each a hall of checkered marble with terminals that start the game again.
local Player = require("player")
local game = require("game")
local hud = require("hud")
local plans = require("plans")
local props = require("props")

local function build_hall(stone)
  local room, walls = plans.marble, kiln.material.load("materials/checks"):clone()
  walls:set("tile_size", 2)
  walls:set("second_color", table.unpack(stone))
  props.enclose(room, walls)
  props.slab("materials/checks", room.x[1], room.x[2], -1, 0, room.z[1], room.z[2])
  for _, at in ipairs(plans.columns) do
    local body = { size = { 1, 6, 1 }, offset = { 0, 3, 0 } }
    kiln.spawn { mesh = "meshes/column", material = "materials/marble", position = { at[1], 0, at[2] }, body = body }
  end
  local hull = { shape = "hull" }
  kiln.spawn { mesh = "meshes/plinth", material = "materials/marble", position = { 0, 0, -4 }, body = hull }
end

local function ending(look)
  local scene, player = {}, nil

  local function offer(x, label, level)
    local terminal = props.terminal({ x, 0, -1.6 }, look.color)
    player:can_use(terminal, label, function()
      game.restart(level)
    end)
  end

  function scene.start()
    local stage = { things = {} }
    game.enter(stage, look)
    build_hall(look.stone)
    look.exhibit():set_angular_velocity(0, 0.7, 0)
    props.light(look.spotlight, 1, 12, 0, 4.2, -2)
    player = Player.spawn(stage, 0, 3.5)
    offer(-2.4, "Start from level one", "office")
    offer(2.4, "Start from level two", "core")
    hud.flash(look.color)
  end

  function scene.update(dt)
    player:update(dt)
    local again = hud.by_device("Press R, or use a terminal,", "Press Start, or use a terminal,", "Use a terminal")
    kiln.hud.rect { anchor = "top", height = 78, color = "#060a14e0" }
    kiln.hud.text(look.title, { anchor = "top", y = 8, size = 32, color = look.color })
    kiln.hud.text(("%s %s to play again."):format(game.cause or "The AI is silent.", again), {
      anchor = "top",
      y = 51,
      size = 13,
    })
  end

  return scene
end

return {
  won = ending {
    title = "BREACH COMPLETE",
    color = "#ffd98a",
    spotlight = "#ffe8b8",
    stone = { 0.08, 0.3, 0.32 },
    sky = "#8c98b0",
    ground = "#707488",
    fog = "#283848",
    music = "sounds/won",
    exhibit = function()
      kiln.particles.source("emitters/bits", { position = { 0, 2.7, -4 }, tint = "#ffd060", rate = 25 })
      return kiln.spawn { mesh = "meshes/trophy", material = "materials/gold", position = { 0, 1.2, -4 } }
    end,
  },
  lost = ending {
    title = "DETECTED",
    color = "#ff6a5a",
    spotlight = "#a8d0ff",
    stone = { 0.3, 0.05, 0.07 },
    sky = "#4c5c78",
    ground = "#384058",
    fog = "#14040a",
    depth = 30,
    music = "sounds/lost",
    exhibit = function()
      return props.drone { 0, 2.2, -4 }
    end,
  },
}
