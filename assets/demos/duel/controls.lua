-- Turns keys, gamepads and touches into what a fighter is told to do.
local input = kiln.input
local controls = {}

---@class Intent
---@field x number Which way to run, in the world; together with `z` of length 1 at most.
---@field z number
---@field maul boolean
---@field spit boolean
---@field guard boolean

local PLAYERS = {
  { run = { "KeyW", "KeyA", "KeyS", "KeyD" }, maul = "KeyF MouseLeft", spit = "KeyG MouseRight", guard = "KeyH Space" },
  {
    run = { "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight" },
    maul = "KeyJ Numpad1",
    spit = "KeyK Numpad2",
    guard = "KeyL Numpad3",
  },
}
local TOUCH_BUTTONS = { { "maul", "Maul" }, { "spit", "Fire" }, { "guard", "Guard" }, { "layout", "View" } }

function controls.bind()
  for player, keys in ipairs(PLAYERS) do
    local up, left, down, right = table.unpack(keys.run)
    input.bind_axis("move_x", left .. " LeftStickLeft PadLeft", right .. " LeftStickRight PadRight", player)
    input.bind_axis("move_y", down .. " LeftStickDown PadDown", up .. " LeftStickUp PadUp", player)
    input.bind("maul", keys.maul .. " PadA", player)
    input.bind("spit", keys.spit .. " PadX PadRightTrigger", player)
    input.bind("guard", keys.guard .. " PadB PadLeftTrigger", player)
    input.bind("layout", "KeyV PadY", player)
    input.bind("restart", "KeyR PadBack", player)
  end
end

function controls.show_touch(shown)
  input.touch_sticks(shown, false)
  for _, button in ipairs(TOUCH_BUTTONS) do
    input.touch_button(button[1], shown and button[2] or nil)
  end
end

function controls.anyone_pressed(action)
  return input.pressed(action, 1) or input.pressed(action, 2)
end

--- Fills in `intent`. Pushing up runs along `forward_x, forward_z`.
---@param intent Intent
function controls.read(intent, player, forward_x, forward_z)
  local right, ahead = input.axis("move_x", player), input.axis("move_y", player)
  local length = math.max(1, math.sqrt(right * right + ahead * ahead))
  intent.x = (forward_x * ahead - forward_z * right) / length
  intent.z = (forward_z * ahead + forward_x * right) / length
  intent.maul = input.pressed("maul", player)
  intent.spit = input.pressed("spit", player)
  intent.guard = input.down("guard", player)
end

return controls
