-- The AI's chamber: a blob in a tank, under wires, among four tanks of water.
local plans = require("plans")
local props = require("props")

local Mind = {}
Mind.__index = Mind

local TINTS = { "#ff2fb0", "#8a3cff", "#ff6a4d", "#c43cff" }
local X, Z = table.unpack(plans.mind)

local function glass(x, y, z, radius, height, tint)
  local position, scale = { x, y, z }, { radius, height, radius }
  kiln.spawn { mesh = "meshes/glass", material = "effects/glass", position = position, scale = scale, tint = tint }
end

local function tank(x, z, radius, height)
  local body = { shape = "hull", mesh = "meshes/glass" }
  kiln.spawn { position = { x, 0, z }, scale = { radius, height, radius }, body = body }
end

function Mind.spawn()
  local self = setmetatable({ life = 1, phase = 2, lobes = {} }, Mind)
  kiln.spawn { mesh = "meshes/wires", material = "effects/wire" }
  for _, at in ipairs(plans.tanks) do
    local x, z = table.unpack(at)
    kiln.spawn { mesh = "meshes/water", material = "materials/water", position = { x, 0.98, z }, no_shadow = true }
    glass(x, 0.25, z, 1.21, 0.72, "#1590e0")
    glass(x, 0.25, z, 1.23, 1, "#7fd8ff30")
    tank(x, z, 1.35, 2.2)
    props.light("#38c8ff", 1.5, 4.6, x, 2.1, z)
  end
  glass(X, 0.9, Z, 1.7, 3.8, "#b070ff70")
  tank(X, Z, 2.3, 7)
  self.glow = props.light("#ff4fd0", 2.2, 10, X, 2.9, Z + 1.4)
  self.skin = kiln.material.load("effects/mind"):clone()
  self.blob = kiln.blob.create {
    position = { X, 2.75, Z },
    material = self.skin,
    size = { 3, 3.7, 3 },
    resolution = 32,
    smoothness = 0.45,
  }
  for index = 1, 8 do
    local radius = index == 1 and 0.8 or 0.26 + index % 3 * 0.08
    self.lobes[index] = kiln.blob.add(self.blob, { radius = radius, tint = TINTS[(index - 1) % 4 + 1] })
  end
  self.terminal, self.screen = props.terminal({ X, 0, Z + 3.6 }, "#ff5ad0")
  self:update(0)
  return self
end

--- The lobes circle the core. Once it is `dying` they slow, and sink into a puddle.
function Mind:update(dt)
  if self.dying then
    self.life = math.max(self.life - dt / 3, 0)
    self.skin:set("life", self.life)
    kiln.light.set_intensity(self.glow, 2.2 * self.life)
  end
  self.phase = self.phase + dt * self.life
  for index, lobe in ipairs(self.lobes) do
    local turn, reach = self.phase * (0.5 + index * 0.09) + index * 2.4, index == 1 and 0.12 or 1
    local y = 0.1 + reach * 1.2 * math.sin(self.phase * 0.7 + index * 1.9)
    lobe:set_position(reach * math.sin(turn), (y + 1.75) * self.life - 1.75, reach * math.cos(turn))
  end
end

return Mind
