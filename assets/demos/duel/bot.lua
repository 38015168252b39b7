-- Stands in for a second player. It fills in the same intent as a player's controls, and takes time to think.
local Fighter = require("fighter")
local combat = require("combat")

local Bot = {}
Bot.__index = Bot

---@param fighter Fighter
function Bot.new(fighter)
  return setmetatable({ fighter = fighter, plan = "circle", patience = 0.6, side = 1 }, Bot)
end

local function chance(odds)
  return kiln.random(0, 1) < odds
end

--- Returns a plan and the seconds to keep to it. The bot sharpens with each round that it loses.
local function think(fighter, distance)
  local rival, skill = fighter.rival, 0.35 + 0.25 * fighter.rival.wins
  local near = distance < combat.REACH + 0.6
  if near and rival.state == "attack" and not rival.struck and chance(skill) then
    return "guard", 0.5
  elseif rival.state == "breath" and chance(skill + 0.2) then
    return "circle", 0.7
  elseif fighter.spirit >= Fighter.BREATH_COST and (rival.state == "guard" or not near and chance(0.4)) then
    return "spit", 0.2
  elseif near and (rival.state == "hit" or chance(0.25 + skill / 2)) then
    return "maul", 0.2
  elseif chance(0.3) then
    return near and chance(0.4) and "retreat" or "circle", kiln.random(0.4, 0.9)
  end
  return near and "wait" or "chase", 0.25
end

function Bot:update(dt)
  local fighter, intent = self.fighter, self.fighter.intent
  local x, z, distance = fighter:to_rival()
  if fighter.state == "free" or fighter.state == "guard" then
    self.patience = self.patience - dt
  end
  intent.maul, intent.spit = false, false
  if self.patience <= 0 then
    self.plan, self.patience = think(fighter, distance)
    self.side = chance(0.25) and -self.side or self.side
    intent.maul, intent.spit = self.plan == "maul", self.plan == "spit"
  end
  local ahead = self.plan == "chase" and distance > combat.REACH and 1 or self.plan == "retreat" and -1 or 0
  local right = self.plan == "circle" and self.side or 0
  intent.x, intent.z = x * ahead - z * right, z * ahead + x * right
  intent.guard = self.plan == "guard"
end

return Bot
