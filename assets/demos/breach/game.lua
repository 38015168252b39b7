-- What the scenes share: the mood, the current stage, and the ways from one scene to another.
local game = {}

---@class Stage
---@field player Player?
---@field things table<string, kiln.Object> Whatever can move, by name.
---@field objective string?
---@field heading string?

---@type Stage
game.stage = { things = {} }

local LEVEL_OF = { core = "core", lost = "core" }

--- Makes a stage the current one, and sets what does not go with a scene: the ambient light, the fog and the music.
function game.enter(stage, mood)
  game.stage = stage
  kiln.light.sun { direction = { 0.5, -1, -0.7 }, color = mood.sky, intensity = 0.5 }
  kiln.light.ambient(mood.sky, mood.ground)
  kiln.set_fog(6, mood.depth or 60, mood.fog)
  kiln.set_clear_color(mood.fog)
  kiln.sound.music(mood.music, 1)
  kiln.send("scene", kiln.scene.current())
end

--- Starts a level afresh: by default the one being played, or just lost.
function game.restart(level)
  level = level or LEVEL_OF[kiln.scene.current()] or "office"
  if level == kiln.scene.current() then
    return kiln.scene.restart()
  end
  -- The office is kept while the player is in cyberspace.
  if kiln.scene.current() == "cyberspace" then
    kiln.scene.unload("office")
  end
  kiln.scene.switch(level)
end

function game.report()
  local stage, places = game.stage, {}
  for name, thing in pairs(stage.things) do
    places[name] = { thing:world_position() }
  end
  return {
    scene = kiln.scene.current(),
    objective = stage.objective,
    cause = game.cause,
    camera = { kiln.camera.current():position() },
    things = places,
  }
end

return game
