-- The bow in the player's hands. A press draws it; it shoots once it is fully drawn and let go, so a tap works too.
local Bow = {}
Bow.__index = Bow

local SECONDS_TO_DRAW, SECONDS_TO_NOCK = 0.35, 0.3
local TIP_HEIGHT, TIP_BACK, ARROW_LENGTH = 0.55, 0.17, 0.85

function Bow.new(camera)
  local function part(mesh, parent)
    return kiln.spawn { mesh = mesh, material = "effects/land", parent = parent, no_shadow = true }
  end
  local body = part("meshes/bow", camera)
  local self = setmetatable({ body = body, arrow = part("meshes/arrow", body), strings = {} }, Bow)
  for side = -1, 1, 2 do self.strings[side] = part("meshes/string", body) end
  self.pull, self.ease, self.raised, self.nocking = 0, 0, 0, 0
  self:pose()
  return self
end

function Bow:pose()
  local ease, back = self.ease, self.pull * 0.26
  self.body:set_position(0.5 - ease * 0.27, -1.2 + self.raised * 0.88 + ease * 0.14, -0.95)
  self.body:set_angles(0.2 - ease * 0.14, 0.08 - ease * 0.03, -0.4 + ease * 0.2)
  self.arrow:set_position(-0.025, 0.02, TIP_BACK + back - ARROW_LENGTH)
  for side = -1, 1, 2 do
    local half = self.strings[side]
    half:set_position(0, 0, TIP_BACK + back)
    half:set_angles(0, math.atan(-back, side * TIP_HEIGHT))
    half:set_scale(1, math.sqrt(back * back + TIP_HEIGHT * TIP_HEIGHT), 1)
  end
end

--- Returns true in the step in which it shoots.
function Bow:update(dt, has_arrows)
  self.nocking = self.nocking - dt
  local ready, held = has_arrows and self.nocking <= 0, kiln.input.down("fire")
  self.wanted = has_arrows and (self.wanted or kiln.input.pressed("fire"))
  local shoots = self.pull == 1 and not held
  if shoots then
    self.pull, self.nocking, self.wanted = 0, SECONDS_TO_NOCK, false
    kiln.sound.play("sounds/twang", { pitch = kiln.random(0.94, 1.06) })
  elseif ready and self.wanted then
    if self.pull == 0 then kiln.sound.play("sounds/draw") end
    self.pull = math.min(1, self.pull + dt / SECONDS_TO_DRAW)
  end
  self.arrow:set_visible(ready and not shoots)
  self.ease = self.ease + (self.pull - self.ease) * dt * 12
  self.raised = self.raised + (1 - self.raised) * dt * 5
  self:pose()
  return shoots
end

return Bow
