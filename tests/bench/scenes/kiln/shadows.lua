local bench = require("bench")
local spawn_mover = require("movers")
local random = bench.random

bench.set_stage { position = { 0, 22, 45 }, look_at = { 0, -4, 0 } }
kiln.light.sun { intensity = 0 }
kiln.light.point { range = 60, shadows = true, shadow_size = 256 }
kiln.spawn { mesh = "meshes/floor", position = { 0, -10, 0 }, no_shadow = true }
for _ = 1, 1000 do
  local angle, distance = random(0, 2 * math.pi), random(8, 24)
  spawn_mover(distance * math.sin(angle), random(-7, 7), distance * math.cos(angle))
end
