-- Run by random_calls_test.c: calls every function of the API, in random order, with arguments that mostly have the
-- right form and often a wrong value. A call must return or raise an error that names this file.
-- luacheck: read globals describe step
local pick = function(list) return list[math.random(#list)] end
local numbers = { 0, -0.0, 1, -1, 2, 0.5, 0.1, 3, 1e-30, 100, 65536, 1e9, -1e30, 3e38, 1e300, 1 / 0, 0 / 0, 0xFFFFFFFF }
local strings = {
  "", "meshes/box", "meshes/other", "effects/lit", "effects/transparent", "fonts/default.ttf", "color", "fire",
  "move_x", "KeyW", "#fff", "%s%n", "\255\0", ("long "):rep(100),
}
local junk = { true, false, {}, { {} }, { 1, 2 }, "text", -1, 0.5, print }
local handles = setmetatable({}, { __index = function(self, noun)
  self[noun] = {}
  return self[noun]
end })

local function number() return math.random(6) == 1 and pick(numbers) or math.random() * 2 end

local function make(member, item)
  if math.random(40) == 1 then return pick(junk) end
  if member.list and not item then
    local list = {}
    for i = 1, pick { 0, 1, 3, 3, 4, 9, 12 } do list[i] = make(member, true) end
    return list
  end
  local kind = member.type
  if member.lanes > 1 then return { table.unpack({ number(), number(), number(), number() }, 1, member.lanes) } end
  if kind == "number" then return number() end
  if kind == "integer" then return math.random(6) == 1 and pick(numbers) or math.random(0, 4) end
  if kind == "boolean" then return math.random(2) == 1 end
  if kind == "string" or kind == "any" then return pick(strings) end
  if member.enum then return pick(member).name end
  if #member == 0 then
    local known = handles[kind]
    return #known > 0 and known[math.max(1, #known - math.random(0, 12))] or pick(strings)
  end
  local fields = {}
  for _ = 1, math.random(0, 4) do
    local field = pick(member)
    fields[field.name] = make(field)
  end
  return fields
end

local functions, succeeded, count = describe(), {}, 0
for round = 1, 30000 do
  local chosen = pick(functions)
  local target, arguments = kiln, {}
  for name in chosen.name:gmatch("[^.]+") do target = target[name] end
  for _, parameter in ipairs(chosen) do
    local value = make(parameter)
    local loose = parameter.lanes > 1 and not parameter.list and type(value) == "table" and math.random(2) == 1
    for _, part in ipairs(loose and value or { value }) do arguments[#arguments + 1] = part end
  end
  local ok, result = pcall(function() return (target(table.unpack(arguments))) end)
  assert(ok or result:find("^test%.lua:%d+: "), result)
  if ok and type(result) == "userdata" then table.insert(handles[tostring(result):match("^[%w_]+")], result) end
  if ok and not succeeded[chosen] then succeeded[chosen], count = true, count + 1 end
  if round % 100 == 0 then step() end
end
assert(count > #functions / 2, "most functions were never reached")
