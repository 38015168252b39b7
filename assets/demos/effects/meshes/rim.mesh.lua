-- The marble kerb round the floor.
local plan = require("plan")
local r, y = plan.floor_radius, plan.floor
local outline = { r - 0.15, y, r - 0.15, y + 0.03, r + 0.3, y + 0.03, r + 0.3, y - 0.08, r + 0.15, y - 0.16 }
return require("modelling").stepped(outline, 64):without("uvs")
