local shapes = require "kiln.shapes"

local outline = { { 0, 0.3 }, { 0.22, 0.3 }, { 0.38, 0.1 }, { 0, -0.42 } }
return shapes.lathe({ outline = outline, segments = 6 }):flat()
