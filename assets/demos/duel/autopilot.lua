-- Plays Ember for a visitor who chooses to watch. It only works the controls, as a player would.
local Fighter = require("fighter")
local combat = require("combat")

local input = kiln.input
local autopilot = {}

local function hold(right, ahead, guard)
  input.inject("move_x", right)
  input.inject("move_y", ahead)
  input.inject("guard", guard and 1 or 0)
end

function autopilot.let_go()
  hold(0, 0, false)
end

--- Pushing up runs along `forward_x, forward_z`.
---@param fighter Fighter
function autopilot.update(fighter, forward_x, forward_z)
  local rival = fighter.rival
  local x, z, distance = fighter:to_rival()
  local along, across = x * forward_x + z * forward_z, z * forward_x - x * forward_z
  local near = distance < combat.REACH + 0.3
  if rival.state == "attack" and not rival.struck then
    hold(0, 0, true)
  elseif rival.state == "breath" and not near then
    hold(along, -across, false)
  elseif fighter.spirit > Fighter.BREATH_COST + 0.2 and (rival.state == "guard" or not near) then
    autopilot.let_go()
    input.inject_tap("spit")
  elseif not near then
    hold(across, along, false)
  else
    autopilot.let_go()
    if rival.state ~= "guard" and (fighter.state == "free" or fighter.state == "guard") then
      input.inject_tap("maul")
    end
  end
end

return autopilot
