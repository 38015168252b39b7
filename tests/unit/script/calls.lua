-- Run by binding_test.c, as test.lua.
local function same(actual, ...)
  for i, expected in ipairs { ... } do
    assert(math.abs(actual[i] - expected) < 1e-5, ("%s is not %s"):format(actual[i], expected))
  end
  assert(#actual == select("#", ...))
end

local function refused(text, call)
  local ok, message = pcall(call)
  assert(not ok and message:find(text, 1, true), ("wanted %s, got %s"):format(text, message))
  assert(message:find("^test%.lua:%d+: "), message)
end

local box = kiln.spawn { mesh = "meshes/box", position = { x = 1, y = 2, z = 3 }, scale = 2, tint = "#ff8000" }
same({ box:position() }, 1, 2, 3)
same({ box:scale() }, 2, 2, 2)
same({ box:tint() }, 1, 128 / 255, 0, 1)
kiln.view.create { size = 0.5 }:destroy()
box:set_position { 4, 5, 6 }
box:move(1, 1, 0.5)
same({ box:position() }, 5, 6, 6.5)
box:set_scale(3)
same({ box:scale() }, 3, 3, 3)
box:set_tint(0, 1, 0)
same({ box:tint() }, 0, 1, 0, 1)
box:set_tint(0, 1, 0, 0.2)
same({ box:tint() }, 0, 1, 0, 0.2)
same({ kiln.spawn { tint = { 0, 0, 0, 0 } }:tint() }, 0, 0, 0, 0)
same({ kiln.spawn { rotation = { math.pi / 2, 0, 0 } }:forward() }, -1, 0, 0)
same({ kiln.vec3.cross(1, 0, 0, { 0, 1, 0 }) }, 0, 0, 1)
assert(tostring(kiln.spawn { position = { 0, 0, 0 } }:position()) == "0.0")
kiln.light.ambient(1, 1, 1, 0.5, 0.5, 0.5)
box:material():set("color", 1, 0, 0)
kiln.material.set("effects/lit", "color", "#fff")

local child = kiln.spawn { parent = box }
assert(({ [box] = true })[child:parent()] and box:parent() == nil)
assert(box:mesh() == kiln.mesh.load("meshes/box") and box:mesh() ~= kiln.mesh.load("meshes/other"))
assert(kiln.mesh.create { positions = { 0, 0, 0, 1, 0, 0, 0, 1, 0 }, indices = { 1, 2, 3 } })
kiln.camera.perspective { position = { 0, 0, 5 } }
local ray = kiln.view.get(1):to_world(0.5, 0.5)
assert(ray.origin.z == 5 and ray.origin[3] == 5 and kiln.input.device() == "keyboard" and #kiln.input.touches() == 0)

refused("set_position: 'position' needs a number for its z, but got nothing", function() box:set_position(1, 2) end)
refused("'position' must be 3 numbers, not the string \"up\"", function() box:set_position("up") end)
refused("too many arguments: it takes 3 here, not 4", function() box:set_position(1, 2, 3, 4) end)
refused("'visible' is missing: it must be true or false", function() box:set_visible() end)
refused("call it with a colon", function() box.set_position(1, 2, 3) end)
refused("call it with a dot", function() kiln.input:pressed("fire") end)
refused("no field 'postion'; did you mean 'position'?", function() kiln.spawn { postion = {} } end)
refused("'body' has no field 'frction'; did you mean 'friction'?", function() kiln.spawn { body = { frction = 1 } } end)
refused("'position' must be 3 numbers, not a list of 2", function() kiln.spawn { position = { 1, 2 } } end)
refused("the choices are four, left_right, single, three, top_bottom", function() kiln.view.split("grid", {}) end)
refused("'indices[2]' must be a whole number from 1, not 0", function() kiln.mesh.create { indices = { 1, 0 } } end)
refused("must be a material or a name, not a mesh", function() box:set_material(box:mesh()) end)
refused("\"#rrggbb\", not the string \"#12345\"", function() box:set_tint("#12345") end)
refused("call object:set_position(...)", function() box.position = {} end)
refused("has no 'get_position'; did you mean 'position'?", function() box:get_position() end)
refused("has no 'hurt'; keep your data in a table", function() box:hurt() end)
refused("did you mean kiln.update?", function() kiln.updtae = print end)
refused("no callback 'on_bump'; the choices are on_action", function() kiln.on_bump = print end)
refused("3 numbers, and this table lacks one", function() kiln.spawn { position = { x = 1, y = 2 } } end)
refused("NaN", function() box:set_position(0 / 0, 0, 0) end)
assert(kiln.update == nil)
box:destroy()
assert(not child:alive())
refused("object:set_rotation: ", function() child:set_rotation(0, 0, 0, 1) end)

local json = '{"a":[1,2.5,"\\u0022é"],"b":false,"c":0.30000000000000004}'
assert(kiln.json.encode(kiln.json.decode(json)) == json and kiln.json.decode('"\\ud83d\\ude00"') == "\u{1F600}")
refused("JSON, line 2: expected a colon", function() kiln.json.decode('{\n"a" 1}') end)
refused("contains itself", function()
  local loop = {}
  loop[1] = loop
  kiln.send("loop", loop)
end)

-- A frame loop makes no garbage.
local mover, description = kiln.spawn(), { intensity = 1, color = { 1, 1, 1 } }
local function frame()
  mover:set_position(kiln.vec3.add(1, 2, 3, mover:position()))
  mover:set_rotation(kiln.quat.angles(math.sin(1)))
  kiln.light.sun(description)
  return kiln.input.down("fire")
end
frame()
collectgarbage("stop")
local before = collectgarbage("count")
for _ = 1, 100 do frame() end
assert(collectgarbage("count") == before)
