--- # JSON
--- Messages to and from the page pass through these. Tables nest at most 200 deep.
local internal = ...
local raise = internal.raise
local MAX_DEPTH <const> = 200

kiln.json = {}

local function quote(text)
  return '"' .. text:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
end

local function encode(value, parts, depth)
  local kind = math.type(value) or type(value)
  if kind == "table" then
    if depth > MAX_DEPTH then raise("JSON cannot hold a table that contains itself or nests over 200 deep") end
    local keys, length = {}, rawlen(value)
    for key in next, value do
      if type(key) ~= "string" and math.type(key) ~= "integer" then
        raise("a key in JSON cannot be " .. tostring(key))
      end
      keys[#keys + 1] = key
    end
    local list = #keys == length
    for i = 1, #keys do list = list and rawget(value, i) ~= nil end
    if not list then table.sort(keys, function(a, b) return tostring(a) < tostring(b) end) end
    parts[#parts + 1] = list and "[" or "{"
    for i, key in ipairs(keys) do
      parts[#parts + 1] = (i > 1 and "," or "") .. (list and "" or quote(tostring(key)) .. ":")
      encode(rawget(value, list and i or key), parts, depth + 1)
    end
    value = list and "]" or "}"
  elseif kind == "string" then
    value = quote(value)
  elseif kind == "float" then
    if value * 0 ~= 0 then raise("JSON cannot hold NaN or infinity") end
    local short = tostring(value)
    value = tonumber(short) == value and short or ("%.17g"):format(value)
  elseif kind == "nil" then
    value = "null"
  elseif kind ~= "boolean" and kind ~= "integer" then
    raise("JSON cannot hold " .. tostring(value))
  end
  parts[#parts + 1] = tostring(value)
  return parts
end

--- JSON text for nil, a boolean, a number, a string or a table of these. A table with the keys 1 to n, or with none,
--- becomes an array. Any other becomes an object, its keys sorted and turned into strings.
---@param value any
---@return string
function kiln.json.encode(value) return table.concat(encode(value, {}, 1)) end

local escapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["\\"] = "\\", ["/"] = "/" }
local words = { ["true"] = true, ["false"] = false }

--- The value that JSON text describes. `null` becomes nil.
---@param text string
---@return any
function kiln.json.decode(text)
  if type(text) ~= "string" then raise("kiln.json.decode takes a string, not " .. tostring(text)) end
  local at = text:match("^\239\187\191()") or 1
  local function refuse(wanted)
    raise(("JSON, line %d: expected %s"):format(select(2, text:sub(1, at - 1):gsub("\n", "")) + 1, wanted))
  end
  local function match(pattern)
    local _, last, found = text:find(pattern, at)
    if last then at = last + 1 end
    return found
  end
  local function skip(pattern)
    match("^%s*")
    return match(pattern)
  end
  local function read_string()
    local parts = {}
    while true do
      parts[#parts + 1] = match('^([^"\\]*)')
      if match('^(")') then return table.concat(parts) end
      local code = tonumber(match("^\\u(%x%x%x%x)") or "", 16)
      local low = code and code >> 10 == 0x36 and match("^\\u([dD][c-fC-F]%x%x)")
      if low then code = 0x10000 + (code & 0x3FF) * 0x400 + (tonumber(low, 16) & 0x3FF) end
      parts[#parts + 1] = code and utf8.char(code) or escapes[match("^\\(.)")] or refuse("the rest of a string")
    end
  end
  local function read(depth)
    local open = skip('^([%[{"])')
    if open == '"' then return read_string() end
    if not open then
      local word = match("^([%w.+-]+)")
      if words[word] ~= nil or word == "null" then return words[word] end
      return word and word:find("^%-?%d[%d.eE+-]*$") and tonumber(word) or refuse("a value")
    end
    if depth > MAX_DEPTH then refuse("at most 200 levels") end
    local result, count, close = {}, 0, open == "[" and "^(%])" or "^(})"
    if skip(close) then return result end
    repeat
      count = count + 1
      local key = open == "[" and count or skip('^(")') and read_string() or refuse("a key in quotes")
      if open == "{" and not skip("^(:)") then refuse("a colon") end
      result[key] = read(depth + 1)
    until not skip("^(,)")
    return match(close) and result or refuse("a comma or a closing bracket")
  end
  local value = read(1)
  if skip("^(.)") then refuse("the end") end
  return value
end

internal.encode_json, internal.decode_json = kiln.json.encode, kiln.json.decode
