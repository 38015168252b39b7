--- # Scenes in Lua
--- A scene that has not been defined is the module of that name: `kiln.scene.switch("scenes/title")`.
-- luacheck: globals require
local internal = ...
local raise = internal.raise
local current, set_persistent = kiln.scene.current, kiln.scene.set_persistent
local scenes = {}

--- Every field is optional. Any other `on_` callback of the game works here too, while the scene is active.
---@class kiln.scene_table
---@field start? fun() Makes the scene's things, on each load and restart.
---@field update? fun(dt: number) Once a step, after the game's own `update`.
---@field on_paused? fun(dt: number) In place of `update` while the game is paused.
---@field suspend? fun() It is being kept while another scene is active.
---@field resume? fun() It is active again after being kept.
---@field stop? fun() Its things are about to be destroyed.
---@field pack? string A deferred pack that must arrive before it starts.

local called = { start = true, update = true, suspend = true, resume = true }
for name in next, internal.callback_names do called[name] = true end

-- A scene may have functions of its own, so a near miss is no error.
local function warn_of_slips(name, scene)
  for key, value in next, scene do
    local guess = type(value) == "function" and not called[key] and internal.nearest(tostring(key), called, 1)
    if guess and not scene[guess] then
      print(("warning: the engine never calls %s of the scene %s; did you mean %s?"):format(key, name, guess))
    end
  end
end

--- Names a scene.
---@param name string
---@param scene kiln.scene_table
function kiln.scene.define(name, scene)
  if type(name) ~= "string" then raise("a scene's name must be a string, not " .. tostring(name)) end
  if type(scene) ~= "table" then raise(("the scene %s must be a table, or a module that returns one"):format(name)) end
  internal.define_scene(name, scene.pack)
  scenes[name] = scene
  warn_of_slips(name, scene)
end

function internal.call_scene(name, ...)
  local scene = scenes[current()]
  local call = scene and scene[name]
  if call then return call(...) end
end

for name in next, internal.callback_names do
  if name:find("^on_") and name ~= "on_paused" then
    internal.wrap(name, function(inner, ...)
      inner(...)
      internal.call_scene(name, ...)
    end)
  end
end

-- A module runs once, so what its body makes must outlive the scene that happened to ask for it first.
local require_module = require
local restore <const> = setmetatable({}, { __close = function() set_persistent(false) end })
function require(name)
  if internal.is_persistent() then return require_module(name) end
  local _ <close> = restore
  set_persistent(true)
  return require_module(name)
end

for _, verb in ipairs { "switch", "preload", "ready" } do
  local inner = kiln.scene[verb]
  kiln.scene[verb] = function(name, ...)
    if type(name) == "string" and not scenes[name] then kiln.scene.define(name, require(name)) end
    return inner(name, ...)
  end
end
