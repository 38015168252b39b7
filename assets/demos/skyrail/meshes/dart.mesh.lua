-- A drop of light that flies along -Z.
local outline = { { 0, 1.6 }, { 0.7, 0.4 }, { 0.6, -0.6 }, { 0, -6 } }
return require("kiln.shapes").lathe({ outline = outline, segments = 6 }):rotate("x", -math.pi / 2):without("uvs")
