-- The standard library as a game sees it, and the errors for misspelt names. It runs before the files in api/.
-- luacheck: globals require print load dofile loadfile debug math.randomseed
local internal = ...
local kiln, raise = kiln, internal.raise

dofile, loadfile, debug = nil, nil, { traceback = internal.traceback }

-- The engine's own frames would only bury the game's.
function internal.tidy_traceback(text)
  text = text:gsub("\n\t%[C%]: in %a+ 'raise'", ""):gsub("\n\t%[C%]: in %?", ""):gsub("\n\tkiln/%w+%.lua:[^\n]*", "")
  return (text:gsub("in local 'chunk'", "in main chunk"):gsub("\n\t%(%.%.%.tail calls%.%.%.%)", ""))
end

function print(...)
  local values = table.pack(...)
  for i = 1, values.n do values[i] = tostring(values[i]) end
  internal.log(table.concat(values, "\t"))
end

-- Lua does not verify bytecode.
local load_any = load
function load(chunk, name, _, ...) return load_any(chunk, name, "t", ...) end

local seed = math.randomseed
function math.randomseed(first, ...)
  if first then return seed(first, ...) end
  return seed(kiln.random(0, 1 << 24) // 1, kiln.random(0, 1 << 24) // 1)
end
seed(kiln.seed())

-- Modules by every name that they were asked for by, and by their file's.
local modules, loading = {}, {}
local finish_loading <const> = setmetatable({}, { __close = function() loading[#loading] = nil end })

function require(name)
  if modules[name] ~= nil then return modules[name] end
  if type(name) ~= "string" then raise("require takes a module's name, not " .. tostring(name)) end
  local path = name:gsub("^%.[/\\]", ""):gsub("%.lua$", ""):gsub("[.\\]", "/")
  local chunk, file = internal.load_script(path .. ".lua")
  if not chunk then chunk, file = internal.load_script(path .. "/init.lua") end
  if not chunk then
    raise(("module '%s' not found: the pack has no %s.lua or %s/init.lua"):format(name, path, path))
  end
  if modules[file] == nil then
    for i, other in ipairs(loading) do
      if other == file then
        raise("modules require each other: " .. table.concat(loading, " -> ", i) .. " -> " .. file)
      end
    end
    loading[#loading + 1] = file
    local _ <close> = finish_loading
    local result = chunk(name, file)
    modules[file] = result == nil or result
  end
  modules[name] = modules[file]
  return modules[file]
end

function internal.run_main()
  require("main")
  -- As other engines have it. The game may call it itself, so this is no error.
  if type(_G.update) == "function" and not kiln.update then
    print("warning: the engine never calls a global update; did you mean kiln.update?")
  end
end

-- Puts `wrapper(inner, ...)` round a callback, whether or not the game defines it.
internal.wrapped = {}
function internal.wrap(name, wrapper)
  local inner = internal.wrapped[name] or function(...)
    local callback = rawget(kiln, name)
    if callback then return callback(...) end
  end
  internal.wrapped[name] = function(...) return wrapper(inner, ...) end
end

local lanes = { x = 1, y = 2, z = 3, w = 4, r = 1, g = 2, b = 3, a = 4 }
function internal.vector.__index(vector, key) return rawget(vector, lanes[key]) end
function internal.vector.__newindex(vector, key, value) rawset(vector, lanes[key] or key, value) end

-- The edits from one word to another, a swap of neighbours being one.
local function distance(a, b)
  local above, row = nil, {}
  for j = 0, #b do row[j] = j end
  for i = 1, #a do
    local before = above
    above, row = row, { [0] = i }
    for j = 1, #b do
      local swapped = i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j)
      local changed = above[j - 1] + (a:byte(i) == b:byte(j) and 0 or 1)
      row[j] = math.min(above[j] + 1, row[j - 1] + 1, changed, swapped and before[j - 2] + 1 or changed)
    end
  end
  return row[#b]
end

local function sorted_keys(names)
  local keys = {}
  for name in next, names do keys[#keys + 1] = tostring(name) end
  table.sort(keys)
  return keys
end

local function nearest(word, names, limit)
  local best
  word = word:sub(1, 40):lower()
  for _, name in ipairs(sorted_keys(names)) do
    local edits = math.min(distance(word, name), (word:gsub("^get_?", "")) == name and 1 or 99)
    if edits <= limit then best, limit = name, edits - 1 end
  end
  return best
end

internal.nearest = nearest

-- The rest of a message about a key that is not among those of `names`.
function internal.advise(key, names)
  local word = tostring(key)
  local guess = type(key) == "string" and nearest(word, names, (#word + 1) // 3)
  if guess then return ("'%s'; did you mean '%s'?"):format(word, guess) end
  if names == kiln.object then
    return ("'%s'; keep your data in a table, where the object can be the key"):format(word)
  end
  return ("'%s'; the choices are %s"):format(word, table.concat(sorted_keys(names), ", "))
end

-- Only a miss reaches these metatables, so they cost a correct game nothing.
function internal.guard_names()
  local callbacks = internal.callback_names
  for name, module in next, kiln do
    if type(module) == "table" and not getmetatable(module) then
      setmetatable(module, {
        module = true,
        __index = function(_, key) raise("kiln." .. name .. " has no " .. internal.advise(key, module)) end,
      })
    end
  end
  setmetatable(kiln, {
    module = true,
    __index = function(_, key)
      if not callbacks[key] and not tostring(key):find("^on_") then
        raise("kiln has no " .. internal.advise(key, kiln))
      end
    end,
    __newindex = function(_, key, value)
      local guess = not callbacks[key] and nearest(tostring(key), callbacks, 2)
      if guess then raise(("the engine never calls kiln.%s; did you mean kiln.%s?"):format(key, guess)) end
      if not callbacks[key] and tostring(key):find("^on_") then
        raise("there is no callback " .. internal.advise(key, callbacks))
      end
      rawset(kiln, key, value)
    end,
  })
end
