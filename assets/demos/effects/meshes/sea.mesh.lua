-- Rings that are close together where waves can be seen, and reach to the horizon.
local outline, radius = {}, 6
while radius < 600 do
  outline[#outline + 1] = { radius, 0 }
  radius = radius * (radius < 28 and 1.06 or 1.5)
end
return require("kiln.shapes").lathe({ outline = outline, segments = 96 }):without("uvs")
