-- A disc of radius 1.2, with enough vertices for waves.
local outline = {}
for ring = 0, 10 do
  outline[ring + 1] = { ring * 0.117, 0 }
end
return require("kiln.shapes").lathe { outline = outline, segments = 36 }
