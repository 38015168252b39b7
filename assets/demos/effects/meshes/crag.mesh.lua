-- A sea stack of radius and height 1, to be stretched.
local outline = {}
for ring = 0, 7 do
  outline[#outline + 1] = { (ring / 7) ^ 0.9, 1 - (ring / 7) ^ 1.2 * 1.02 }
end
return require("kiln.shapes").lathe({ outline = outline, segments = 11 }):without("uvs"):deform(function(x, y, z)
  local rough = math.sin(x * 9 + y * 13) * math.cos(z * 7 - y * 8)
  return x * (1 + 0.25 * rough) + y * y * 0.2, y * (1 + 0.22 * math.sin(x * 11 + z * 6)), z * (1 - 0.25 * rough)
end)
