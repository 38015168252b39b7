--- Tests for `kiln test`. Each runs in a fresh game, just after `update`, and lets steps pass as it asks.
---@class kiln.Test
---@overload fun(name: string, body: fun())
local test = {}

local CHANNEL = "kiln.test"
local cases, loading, running = {}, nil, nil

setmetatable(test, {
  __call = function(_, name, body)
    if not loading or type(name) ~= "string" or type(body) ~= "function" then
      error('write test("name", function() ... end) at the top level of tests/NAME_test.lua', 2)
    end
    cases[#cases + 1] = { file = loading, name = name, body = body }
  end,
})

--- Lets this many steps pass.
---@param count? integer Default 1.
function test.step(count)
  if coroutine.running() ~= running then
    error("steps can pass only inside a test", 2)
  end
  for _ = 1, count or 1 do
    coroutine.yield()
  end
end

--- Lets steps pass until the function gives something true, and returns that.
---@param condition fun(): any
---@param most? integer The test fails after this many steps. Default 600.
function test.step_until(condition, most)
  most = most or 600
  for _ = 1, most do
    local result = condition()
    if result then
      return result
    end
    test.step()
  end
  return condition() or error(("this was still not so after %d steps"):format(most), 2)
end

--- Holds an action, axis or control such as "KeyW", from the next step on.
---@param name string
---@param value? number Default 1.
---@param player? integer
function test.hold(name, value, player)
  kiln.input.inject(name, value or 1, player)
end

---@param name string
---@param player? integer
function test.release(name, player)
  kiln.input.inject(name, 0, player)
end

--- Taps an action or control, and lets the step pass that sees it.
---@param name string
---@param player? integer
function test.press(name, player)
  kiln.input.inject_tap(name, player)
  test.step()
end

local function shown(value)
  return type(value) == "string" and ("%q"):format(value) or tostring(value)
end

function test.equal(actual, expected)
  if actual ~= expected then
    error(("expected %s, but got %s"):format(shown(expected), shown(actual)), 2)
  end
end

---@param actual number
---@param expected number
---@param tolerance? number Default 0.001.
function test.near(actual, expected, tolerance)
  tolerance = tolerance or 0.001
  local is_near = type(actual) == "number" and math.abs(actual - expected) <= tolerance
  if not is_near then
    error(("expected %s within %s, but got %s"):format(expected, tolerance, shown(actual)), 2)
  end
end

--- Compares the picture at the end of this step with tests/screenshots/NAME.png.
---@param name string
---@param tolerance? number The share of pixels that may differ. Default 0.002.
function test.screenshot(name, tolerance)
  kiln.send(CHANNEL, { screenshot = tostring(name), tolerance = tolerance or 0.002, step = kiln.steps() })
end

local function choose(files, number)
  for _, file in ipairs(files) do
    loading = file[1]
    file[2]()
  end
  loading = nil
  if number > 0 then
    running = coroutine.create(cases[number].body)
    return
  end
  for _, case in ipairs(cases) do
    kiln.send(CHANNEL, { file = case.file, name = case.name })
  end
  kiln.send(CHANNEL, { done = true })
end

local function after_updates()
  if not running then
    return
  end
  local ok, cause = coroutine.resume(running)
  if coroutine.status(running) == "dead" then
    kiln.send(CHANNEL, { done = true, failure = not ok and debug.traceback(running, tostring(cause)) or nil })
    running = nil
  end
end

--- For `kiln test` itself, which lists each file's name and a function that loads it.
---@private
function test.runner(files)
  return function(wrap)
    wrap("on_message", function(inner, name, value)
      if name == CHANNEL then
        choose(files, value)
      else
        inner(name, value)
      end
    end)
    return after_updates
  end
end

return test
