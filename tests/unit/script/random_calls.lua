-- Run by random_calls_test.c: calls every function of the API, in random order. Values are often extreme, and some
-- calls get exactly one that is plainly bad, which must raise an error. Every error must name this file.
-- luacheck: read globals describe step check_world names
local function pick(list) return list[math.random(#list)] end
local extremes = { 0, -0.0, -1, 1e-44, 1e-30, 1e-4, 100, 65536, 1e6, 1e9, -1e9, 1e19, -1e30, 3e38 }
local texts = { "", "jump", "move_x", "KeyW", "Space PadA", "room", "hall", "#fff", "%s%n", "\255\0", ("W"):rep(2000) }
local junk = { true, false, {}, { {} }, { 1, 2 }, "text", -1, 0.5, 0 / 0, math.huge, math.mininteger, print }
local function lists_by_key()
  return setmetatable({}, { __index = function(self, key)
    self[key] = {}
    return self[key]
  end })
end
local made, ended = lists_by_key(), lists_by_key()
local worked, given = {}, {} -- what a member was given in the last call that succeeded, and in this one
local is_wild, spoil_in, spoilt

local function number()
  return is_wild and math.random(3) == 1 and pick(extremes) or math.random() * pick { 1, 1, 3 }
end
local function text() return pick(math.random(3) > 1 and names or texts) end

-- Returns the value, and whether the function is let off refusing it.
local function bad_value(member, is_list)
  local kind, lanes = member.type, member.lanes
  if is_list or math.random(3) == 1 then return pick { print, coroutine.create(print) } end
  if lanes > 0 then
    local numbers = { table.unpack({ 0.5, 0.5, 0.5, 0.5 }, 1, lanes) }
    numbers[math.random(lanes)] = pick { 0 / 0, math.huge, -math.huge, 1e300 }
    return lanes > 1 and numbers or numbers[1], member.lenient
  end
  if kind == "integer" then return pick { 0.5, 0 / 0, math.huge, 1 << 32, math.mininteger, "1" } end
  if member.enum then return pick { "no such", 1 } end
  if member.handle and #ended[kind] > 0 and math.random(3) > 1 then return pick(ended[kind]), member.lenient end
  if member.handle then return made[kind == "object" and "mesh" or "object"][1] or 1 end
  if #member > 0 then return pick { 1, "text", { no_such_field = 1 } } end
  return kind == "boolean" and 0 or print
end

local function make(member, is_item)
  local is_list = member.list and not is_item
  spoil_in = spoil_in - 1
  if spoil_in == 0 then
    local value, lenient = bad_value(member, is_list)
    spoilt = { name = member.name, value = value, lenient = lenient }
    return value
  end
  if is_list then
    local list = {}
    for i = 1, pick { 0, 1, 1, 3, 3, 9, 9, 12 } do list[i] = make(member, true) end
    return list
  end
  local kind = member.type
  if member.lanes > 1 then return { table.unpack({ number(), number(), number(), number() }, 1, member.lanes) } end
  if kind == "number" then return number() end
  if kind == "integer" then return is_wild and pick { 5, 4097, 65536, 1 << 31, 0xFFFFFFFF } or math.random(0, 4) end
  if kind == "boolean" then return math.random(2) == 1 end
  if member.enum then return pick(member).name end
  if #member == 0 then
    local known = made[kind]
    given[member] = math.random(2) == 1 and worked[member] or known[#known - math.random(0, 30)] or known[1] or text()
    return given[member]
  end
  local fields = {}
  for _, field in ipairs(member) do
    if math.random(#member) <= 3 then fields[field.name] = make(field) end
  end
  return fields
end

local function call(name, target, ...)
  local ok, result = pcall(function(...) return (target(...)) end, ...)
  assert(ok or result:find("^test%.lua:%d+: "), name .. ": " .. tostring(result))
  check_world(name)
  return ok, result
end

local functions, described, faults, unreached = describe(), {}, {}, {}
for _, each in ipairs(functions) do
  each.target = kiln
  for name in each.name:gmatch("[^.]+") do each.target = each.target[name] end
  described[each.target], unreached[each.name] = true, true
end

local function call_described(chosen)
  local arguments = {}
  given, spoilt, is_wild = {}, nil, math.random(4) == 1
  spoil_in = math.random(3) == 1 and math.random(#chosen + 3) or 0
  for _, parameter in ipairs(chosen) do
    local value = make(parameter)
    local loose = parameter.lanes > 1 and not parameter.list and type(value) == "table" and math.random(2) == 1
    for _, part in ipairs(loose and value or { value }) do arguments[#arguments + 1] = part end
  end
  local ok, result = call(chosen.name, chosen.target, table.unpack(arguments))
  if ok and spoilt and not spoilt.lenient then faults[chosen.name .. " took a bad " .. spoilt.name] = true end
  if not ok or spoilt then return end
  unreached[chosen.name] = nil
  for member, value in pairs(given) do worked[member] = value end
  if type(result) == "userdata" then table.insert(made[getmetatable(result)], result) end
  if chosen.destroys and type(arguments[1]) == "userdata" then table.insert(ended[chosen[1].type], arguments[1]) end
end

-- Those written in Lua have no description. They get anything, and what they call back makes calls of its own.
local others = {}
local function gather(prefix, module)
  for name, value in pairs(module) do
    if type(value) == "table" and value ~= module then gather(prefix .. name .. ".", value) end
    if type(value) == "function" then others[#others + 1] = { name = prefix .. name, target = value } end
  end
end
gather("", kiln)
table.sort(others, function(a, b) return a.name < b.name end)
local in_lua = {}
for _, other in ipairs(others) do in_lua[#in_lua + 1] = not described[other.target] and other or nil end

local function call_back() call_described(pick(functions)) end
local scene = { start = call_back, update = call_back, suspend = call_back, resume = call_back, stop = call_back }
local function anything()
  return pick { pick(junk), pick(junk), text(), number(), call_back, scene, made.object[#made.object] or 1 }
end

kiln.scene.define("room", scene)
kiln.scene.define("hall", scene)
for round = 1, 50000 do
  if round % 100 == 1 then
    step()
    -- Chance alone seldom makes these.
    table.insert(made.object, kiln.spawn { model = "arm.glb" })
    table.insert(made.object, kiln.spawn { mesh = "meshes/box", body = { mass = 1 } })
  end
  if math.random(10) > 1 then
    call_described(pick(functions))
  else
    local chosen = pick(math.random(4) == 1 and in_lua or others)
    call(chosen.name, chosen.target, table.unpack({ anything(), anything(), anything() }, 1, math.random(0, 3)))
  end
end

local function sorted(set)
  local keys = {}
  for key in pairs(set) do keys[#keys + 1] = key end
  table.sort(keys)
  return keys
end
assert(not next(faults), table.concat(sorted(faults), "\n"))
assert(#sorted(unreached) <= #functions / 10, "these never succeeded: " .. table.concat(sorted(unreached), " "))
