-- A paper lantern on a raft, brightest round its candle.
local shapes = require("kiln.shapes")
local paper = require("modelling").stepped({ 0, 0.36, 0.17, 0.36, 0.16, 0.16, 0.12, 0.04 }, 6):color(function(_, y)
  local light = y > 0.3 and 0.55 or 1
  return light, light * light, light * light
end)
local raft = shapes.cylinder({ radius = 0.21, height = 0.08, segments = 6 }):color(0.1, 0.08, 0.08)
return shapes.merge({ paper, raft }):without("uvs", "normals")
