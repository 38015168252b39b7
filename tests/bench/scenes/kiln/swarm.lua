local bench = require("bench")
local spawn_mover = require("movers")
local random = bench.random

bench.set_stage {}
for _ = 1, 10000 * require("scale") do
  spawn_mover(random(-124, 124), random(-20, 20), random(-80, -40))
end
