-- The controls: as the page and the title screen list them, as they are bound, and those that work everywhere.
local controls = {}

controls.list = {
  { "W A S D, mouse", "move, look" },
  { "Space, C, Shift", "jump, crouch, run" },
  { "Left click", "pick up, drop, use" },
  { "Right click", "throw" },
  { "V, N", "spectator, normal maps" },
  { "O, P", "darker, brighter" },
  { "R, F6", "restart, fullscreen" },
}
controls.gamepad_list = {
  { "Sticks", "move, look" },
  { "A, B, left stick", "jump, crouch, run" },
  { "Right trigger", "pick up, drop, use" },
  { "Left trigger", "throw" },
  { "Y, X", "spectator, normal maps" },
  { "D-pad left, right", "darker, brighter" },
  { "Start", "restart" },
}
controls.touch_list = {
  { "Stick, drag", "move, look" },
  { "Tap", "pick up, drop, use" },
  { "Buttons", "jump, crouch, run, throw" },
}

local BINDINGS = {
  jump = "Space PadA",
  crouch = "KeyC PadB",
  run = "ShiftLeft ShiftRight PadLeftStick",
  throw = "MouseRight PadLeftTrigger",
  spectator = "KeyV PadY",
  normal_maps = "KeyN PadX",
  darker = "KeyO PadLeft",
  brighter = "KeyP PadRight",
  restart = "KeyR PadStart",
  fullscreen = "F6",
  keep_crouching = "",
  keep_running = "",
}
local BUTTONS = {
  { "jump", "Jump" },
  { "keep_crouching", "Crouch" },
  { "keep_running", "Run" },
  { "throw", "Throw" },
}
-- A thumb cannot hold a button and look round too, so these two buttons latch.
local LATCHES = { keep_crouching = "crouch", keep_running = "run" }
local normal_maps = true

function controls.bind()
  for action, keys in pairs(BINDINGS) do
    kiln.input.bind(action, keys)
  end
end

function controls.show_touch(shown)
  kiln.input.touch_sticks(shown, false)
  for _, button in ipairs(BUTTONS) do
    kiln.input.touch_button(button[1], shown and button[2] or nil)
  end
end

--- Returns a line to show if a setting has changed.
function controls.update()
  local input, settings = kiln.input, kiln.settings
  for button, action in pairs(LATCHES) do
    if input.pressed(button) then
      input.inject(action, input.down(action) and 0 or 1)
    end
  end
  if input.pressed("fullscreen") then
    settings.set_fullscreen(not settings.fullscreen())
  end
  if input.pressed("normal_maps") then
    normal_maps = not normal_maps
    kiln.picture.set_normal_maps(normal_maps)
    return normal_maps and "Normal maps on" or "Normal maps off"
  end
  local change = (input.pressed("brighter") and 0.2 or 0) - (input.pressed("darker") and 0.2 or 0)
  if change ~= 0 then
    settings.set("brightness", math.max(settings.get("brightness") + change, 0.2))
    return ("Brightness %.0f%%"):format(settings.get("brightness") * 100)
  end
end

return controls
