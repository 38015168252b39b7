local carve = require("art.carve")

local parts = {}
for i = 1, 16 do
  local height, lean = 0.16 + math.random() * 0.26, math.random() * 0.2
  parts[i] = carve.leaf("#ffffff", { { -0.025, 0, 0 }, { 0.025, 0, 0 }, { 0, height, lean } })
    :color(function(_, y) return y > 0 and "#b5d46a" or "#5d8f40" end)
    :move(0, 0, math.random() * 0.7):rotate("y", i * 2.4)
end
return carve.finish(parts)
