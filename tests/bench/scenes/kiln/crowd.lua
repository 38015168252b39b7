local bench = require("bench")

bench.set_stage { position = { 0, 0, 22 } }
for i = 0, 199 do
  local rig = kiln.spawn { model = "rig.glb", position = { 2 * (i % 20) - 19, 2 * (i // 20) - 9, 0 } }
  local phase, mix = bench.random(0, 1), bench.random(0.2, 0.8)
  rig:blend("a", 1 - mix)
  rig:blend("b", mix)
  rig:seek(phase)
end
