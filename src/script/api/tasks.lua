--- # Timers and coroutines
--- They run on game time, after `update`. They wait while the game is paused or their scene is kept, and go with it.
local internal = ...
local raise = internal.raise

--- A timer or a coroutine.
---@class kiln.task
---@field cancel fun(self: kiln.task) Stops it. One that has ended is ignored.
---@field active fun(self: kiln.task): boolean Whether it will run again.
---@field remaining fun(self: kiln.task): number Seconds until it runs again, or 0.
local Task = {}
Task.__index = Task

local function timer_of(task)
  if getmetatable(task) ~= Task then raise("call it with a colon, as in task:cancel()") end
  return task.timer
end

function Task:cancel() internal.cancel_timer(timer_of(self)) end
function Task:active() return internal.timer_remaining(timer_of(self)) ~= nil end
function Task:remaining() return internal.timer_remaining(timer_of(self)) or 0 end

local function check_seconds(seconds)
  if not (math.type(seconds) and seconds >= 0 and seconds <= 1e9) then
    raise("the time must be a number of seconds from 0 to 1e9, not " .. tostring(seconds))
  end
  return seconds
end

local function check_function(call)
  if type(call) ~= "function" then raise("expected a function, not " .. tostring(call)) end
  return call
end

local function schedule(task, seconds)
  task.timer = seconds and internal.start_timer(seconds, task)
  return setmetatable(task, Task)
end

local ours = setmetatable({}, { __mode = "k" })

-- Gives the seconds that the coroutine waits, or nothing if it has finished.
local function resume(thread, ...)
  local ok, result = coroutine.resume(thread, ...)
  if not ok then error(debug.traceback(thread, tostring(result)), 0) end
  if coroutine.status(thread) ~= "dead" then return check_seconds(result or 0) end
end

function internal.run_task(task)
  local again = task.interval
  if task.thread then
    again = resume(task.thread)
  else
    task.call(task)
  end
  internal.repeat_timer(task.timer, again or -1)
end

--- Calls a function once, in the first later step by which this much game time has passed.
---@param seconds number
---@param call fun(task: kiln.task)
---@return kiln.task
function kiln.after(seconds, call) return schedule({ call = check_function(call) }, check_seconds(seconds)) end

--- Calls a function at this interval without drifting, but at most once a step.
---@param seconds number
---@param call fun(task: kiln.task)
---@return kiln.task
function kiln.every(seconds, call)
  return schedule({ call = check_function(call), interval = seconds }, check_seconds(seconds))
end

--- Starts a function as a coroutine, in which `kiln.wait` works. It runs at once, up to its first wait.
---@param call function
---@param ... any Its arguments.
---@return kiln.task
function kiln.run(call, ...)
  local thread = coroutine.create(check_function(call))
  ours[thread] = true
  return schedule({ thread = thread }, resume(thread, ...))
end

--- Inside `kiln.run`: lets this much game time pass, or else one step.
---@param seconds? number
function kiln.wait(seconds)
  if not ours[coroutine.running()] then raise("kiln.wait works only inside a function given to kiln.run") end
  coroutine.yield(check_seconds(seconds or 0))
end

--- Inside `kiln.run`: lets steps pass until the function gives something true, and returns that.
---@param condition fun(): any
---@return any
function kiln.wait_until(condition)
  local result = check_function(condition)()
  while not result do
    kiln.wait()
    result = condition()
  end
  return result
end
