local random = require("bench").random

kiln.picture.set_antialiasing(false)
kiln.spawn { position = { 0, -1, 0 }, body = { size = { 24, 2, 24 } } }
for side = -1, 1, 2 do
  kiln.spawn { position = { 10.5 * side, 15, 0 }, body = { size = { 2, 30, 24 } } }
  kiln.spawn { position = { 0, 15, 10.5 * side }, body = { size = { 24, 30, 2 } } }
end

local cubes = {}
for i = 0, 999 do
  cubes[i + 1] = kiln.spawn {
    position = { 1.8 * (i % 10) - 8.1, 1.8 * (i // 100) + 2, 1.8 * (i // 10 % 10) - 8.1 },
    rotation = { random(-1, 1), random(-1, 1), random(-1, 1), random(-1, 1) },
    body = { mass = 1, size = { 1, 1, 1 }, angular_damping = 0, no_sleep = true },
  }
end

function kiln.update()
  if kiln.steps() <= 300 then return end
  for _, cube in ipairs(cubes) do
    local _, height = cube:position()
    kiln.send("height", height)
  end
end
