local carve = require("art.carve")

local BARK, FORK = "#5b3d3a", { 0.3, 2.1, 0 }
local BLOSSOM = { "#f7a9c4f4", "#f58fb5f4", "#fcc6d6f4" }
local parts = { carve.limb(BARK, { 0, -0.4, 0 }, FORK, 0.42, 0.26) }
for i = 1, 11 do
  local reach = i < 8 and 2.5 or 1.1
  local tip = { math.sin(i * 2.4) * reach + 0.4, (i < 8 and 3.7 or 5.1) + math.random(), math.cos(i * 2.4) * reach }
  local crown = carve.roughen(carve.ball(BLOSSOM[i % 3 + 1], 1.1 + math.random() * 0.5), 0.16)
  parts[#parts + 1] = carve.limb(BARK, FORK, tip, 0.17, 0.05)
  parts[#parts + 1] = crown:scale(1, 0.68, 1):move(table.unpack(tip))
end
return carve.finish(parts)
