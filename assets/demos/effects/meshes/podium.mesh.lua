-- The masonry under the floor, with a ledge at the waterline.
local plan = require("plan")
local r = plan.floor_radius
local outline = { r + 0.15, plan.floor - 0.1, r + 0.15, 0.22, r + 1.1, 0.22, r + 1.1, -0.2 }
local podium = require("modelling").stepped(outline, 64)
for vertex = 1, #podium.uvs // 2 do
  local x, y, z = table.unpack(podium.positions, vertex * 3 - 2, vertex * 3)
  podium.uvs[vertex * 2 - 1] = podium.uvs[vertex * 2 - 1] * 24
  podium.uvs[vertex * 2] = (math.sqrt(x * x + z * z) - r - y + 0.75) / 1.36
end
return podium
