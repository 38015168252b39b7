-- The guard: a body with two legs as its children, moved by the arrow keys or walked round the house.
local Guard = {}
Guard.__index = Guard

local SPEED = 2.4
local YARD = 10.6 -- from the middle to the walls
local CLEARANCE = 4.3 -- from the middle of the house

kiln.input.bind_axis("guard_across", "ArrowLeft PadLeft", "ArrowRight PadRight")
kiln.input.bind_axis("guard_away", "ArrowDown PadDown", "ArrowUp PadUp")
kiln.input.bind_axis("patrol", "KeyX PadX", "KeyC PadB")
kiln.input.touch_button("KeyC", "Patrol")

---@param position number[]
---@param house kiln.Object
function Guard.new(position, house)
  local self = setmetatable({ house = house, heading = 2.75, stride = 0, pace = 0, legs = {} }, Guard)
  self.body = kiln.spawn { mesh = "meshes/guard", position = position, rotation = { self.heading, 0, 0 } }
  for side = -1, 1, 2 do
    self.legs[side] = kiln.spawn { mesh = "meshes/leg", parent = self.body, position = { side * 0.13, 0.78, 0 } }
  end
  return self
end

--- The arrows are relative to the way the camera faces.
local function steered(camera, dt)
  local across, away = kiln.input.axis("guard_across"), kiln.input.axis("guard_away")
  local fx, _, fz = camera:forward()
  local x, _, z = kiln.vec3.normalize(fx * away - fz * across, 0, fz * away + fx * across)
  return x * SPEED * dt, z * SPEED * dt
end

local function clamp(value, limit)
  return math.max(-limit, math.min(limit, value))
end

function Guard:update(dt, camera)
  local x, _, z = self.body:position()
  local hx, _, hz = self.house:position()
  local dx, dz = steered(camera, dt)
  local east, south = x + dx - hx, z + dz - hz
  local radius = math.max(math.sqrt(east * east + south * south), CLEARANCE)
  local angle = math.atan(east, south) - kiln.input.axis("patrol") * SPEED * dt / radius
  local to_x, to_z = clamp(hx + radius * math.sin(angle), YARD), clamp(hz + radius * math.cos(angle), YARD)
  self.body:set_position(to_x, 0, to_z)

  local walking = math.abs(to_x - x) + math.abs(to_z - z) > 1e-4
  local ease = math.min(12 * dt, 1)
  if walking then
    local turn = (math.atan(x - to_x, z - to_z) - self.heading + math.pi) % (2 * math.pi) - math.pi
    self.heading = self.heading + turn * ease
    self.body:set_angles(self.heading)
  end
  self.pace = self.pace + ((walking and 1 or 0) - self.pace) * ease
  self.stride = self.stride + 9 * self.pace * dt
  for side = -1, 1, 2 do
    self.legs[side]:set_angles(0, side * 0.55 * self.pace * math.sin(self.stride))
  end
end

return Guard
