-- The archery: every target must burst before the arrows run out.
local Bow = require("bow")
local arrows = require("arrows")
local cue = require("cue")
local hud = require("hud")
local targets = require("targets")
local Morning = { QUIVER = 12 }
Morning.__index = Morning

local BULLSEYE = 0.22

function Morning.new(camera)
  return setmetatable({
    camera = camera, bow = Bow.new(camera), targets = targets.raise(), flying = {},
    arrows = Morning.QUIVER, shots = 0, bullseyes = 0, praise_until = 0,
  }, Morning)
end

function Morning:strike(arrow, hit)
  for i, target in ipairs(self.targets) do
    if target.object == hit.object then
      if kiln.vec3.distance(hit.point, target.object:position()) < BULLSEYE then
        self.bullseyes, self.arrows, self.praise_until = self.bullseyes + 1, self.arrows + 1, kiln.time() + 1.5
        kiln.sound.play("sounds/chime")
      end
      arrow.object:set_visible(false)
      return targets.burst(table.remove(self.targets, i))
    end
  end
end

--- Points the way when no target is in view.
function Morning:guide()
  local nearest, least = nil, math.huge
  for _, target in ipairs(self.targets) do
    local x, y, z = self.camera:to_local(target.object:position())
    local off = math.atan(math.sqrt(x * x + y * y), -z)
    if off < least then nearest, least = target.object, off end
  end
  if nearest and least > 0.6 then cue.draw(self.camera, nearest) end
end

function Morning:update(dt)
  for _, target in ipairs(self.targets) do targets.drift(target, dt) end
  if self.result then return end
  if self.bow:update(dt, self.arrows > 0) then
    self.arrows, self.shots = self.arrows - 1, self.shots + 1
    table.insert(self.flying, arrows.shoot(self.camera))
  end
  for i = #self.flying, 1, -1 do
    local arrow = self.flying[i]
    local hit = arrows.fly(arrow, dt)
    if hit then self:strike(arrow, hit) end
    if arrow.landed then table.remove(self.flying, i) end
  end
  if #self.flying == 0 then self.result = #self.targets == 0 and "won" or self.arrows == 0 and "lost" or nil end

  hud.sight(self.bow.pull)
  hud.lamps(targets.COUNT - #self.targets, targets.COUNT)
  hud.quiver(self.arrows)
  self:guide()
  if kiln.time() < self.praise_until then
    hud.hint("Bullseye! You keep that arrow.")
  elseif self.shots == 0 then
    hud.hint(hud.by_device("Click", "Pull the right trigger", "Tap") .. " to shoot. Aim a little high at far targets.")
  end
end

return Morning
