local ground = require("stage")

ground:set_body { shape = "box" }
for i = 0, 9 do
  kiln.spawn { mesh = "meshes/box", position = { 2, 0.6 + 1.1 * i, 0 }, body = { shape = "box", mass = 1 } }
end
