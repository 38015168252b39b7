--- # Saves in Lua
local internal = ...
local raise = internal.raise
local MAX_DEPTH <const> = 32
local MAX_VALUES <const> = 100000

-- A Lua constructor, as JSON would turn number keys into strings and lose infinities.
local function write(value, parts, depth)
  local kind = type(value)
  if depth > MAX_DEPTH then raise("the save cannot hold a table that contains itself or nests over 32 deep") end
  if #parts > MAX_VALUES * 4 then raise("no room to save so large a table") end
  if kind == "table" then
    parts[#parts + 1] = "{"
    local position = 1
    for key, item in next, value do
      if key == position then
        position = position + 1
      else
        if type(key) == "table" then raise("the save cannot hold a table as a key") end
        parts[#parts + 1] = "["
        write(key, parts, depth + 1)
        parts[#parts + 1] = "]="
      end
      write(item, parts, depth + 1)
      parts[#parts + 1] = ","
    end
    parts[#parts + 1] = "}"
  elseif kind == "string" or kind == "number" or kind == "boolean" then
    parts[#parts + 1] = ("%q"):format(value)
  else
    raise("the save cannot hold " .. tostring(value))
  end
  return parts
end

--- Saves a copy of a boolean, a number, a string or a table of these under a key; nil removes the key.
---@param key string
---@param value any
function kiln.save.set(key, value)
  internal.write_save(key, value ~= nil and table.concat(write(value, {}, 0)) or nil)
end

--- A copy of what is saved under a key, or else the fallback.
---@param key string
---@param fallback? any
---@return any
function kiln.save.get(key, fallback)
  local text = internal.read_save(key)
  local ok, value = pcall(text and load("return " .. text, "=save", "t", {}))
  if ok and value ~= nil then return value end
  return fallback
end
