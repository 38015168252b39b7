-- The pyramid that the drone watches, hanging from its eye.
local shapes = require("kiln.shapes")
local pyramid = shapes.lathe { outline = { { 0, 0 }, { math.sqrt(0.5), -1 } }, segments = 4 }
return pyramid:rotate("y", math.pi / 4):scale(2, 3, 10):flat()
