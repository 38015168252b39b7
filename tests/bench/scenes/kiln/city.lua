local bench = require("bench")
local random = bench.random

local camera = bench.set_stage { far = 176 }
-- A larger scale builds on the same ground, so that what is in view grows too.
for i = 0, 20000 * require("scale") - 1 do
  local mesh, material, height = math.floor(random(0, 50)), math.floor(random(0, 20)), random(2, 10)
  kiln.spawn {
    mesh = "meshes/prism" .. mesh,
    material = "materials/paint" .. material,
    position = { 4 * (i % 160) - 318, height / 2, 4 * (i % 20000 // 160) - 248 },
    scale = { 3, height, 3 },
  }
end

function kiln.update()
  local s, c = math.sin(kiln.time() / 2), math.cos(kiln.time() / 2)
  camera:set_position(40 * s, 20, 40 * c)
  camera:look_at(40 * s + c, 20, 40 * c - s)
end
