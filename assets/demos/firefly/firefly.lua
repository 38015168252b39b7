-- The insect itself: its body, lamp, tail and buzz.
local Firefly = {}
Firefly.__index = Firefly

function Firefly.new(x, y, z)
  local self = setmetatable({ object = kiln.spawn { position = { x, y, z } }, wings = {} }, Firefly)
  local function part(mesh, parent, desc)
    desc.mesh, desc.material, desc.parent, desc.no_shadow = mesh, "effects/land", parent, true
    return kiln.spawn(desc)
  end
  self.body = part("meshes/beetle", self.object, {})
  for side = -1, 1, 2 do
    self.wings[side] = part("meshes/wing", self.body, { position = { 0, 0.04, -0.03 }, scale = { side, 1, 1 } })
  end
  self.lamp = kiln.light.point { parent = self.object, position = { 0, 0.1, 0.2 }, color = "#d8ff70", range = 2.8 }
  self.tail = kiln.particles.source("emitters/tail", { parent = self.object, position = { 0, 0, 0.18 } })
  self.buzz = kiln.sound.play("sounds/buzz", { object = self.object, loop = true, distance = 5, fade = 0.5 })
  return self
end

--- From 0, when it can only be heard, to 1.
function Firefly:shine(brightness)
  self.brightness = brightness
  self.body:set_visible(brightness > 0.05)
  self.body:set_tint(brightness, brightness, brightness, 1)
  self.tail:set_tint(1, 1, 1, brightness)
  kiln.light.set_intensity(self.lamp, brightness * 0.8)
end

--- Takes it to the next point of its path, wings beating.
function Firefly:fly_to(x, y, z)
  if kiln.vec3.distance(x, y, z, self.object:position()) > 1e-4 then self.object:look_at(x, y, z) end
  self.object:set_position(x, y, z)
  for side = -1, 1, 2 do self.wings[side]:set_angles(0, 0, side * (0.5 + 0.5 * math.sin(kiln.time() * 70))) end
end

--- In a coroutine: swoops to where `goal()` says, which may be moving.
---@param on_the_way? fun(progress: number)
function Firefly:swoop(seconds, goal, on_the_way)
  local x, y, z = self.object:position()
  local steps = math.floor(seconds * 60)
  for step = 1, steps do
    local t = step / steps
    local goal_x, goal_y, goal_z = goal()
    local at_x, at_y, at_z = kiln.vec3.lerp(x, y, z, goal_x, goal_y, goal_z, t * t * (3 - 2 * t))
    self:fly_to(at_x, at_y + math.sin(t * math.pi) * (1.2 + 0.3 * math.sin(t * 16)), at_z)
    if on_the_way then on_the_way(t) end
    kiln.wait(0)
  end
end

return Firefly
