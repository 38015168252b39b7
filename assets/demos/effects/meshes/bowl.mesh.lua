-- A footed bowl, a metre across.
local outline = {
  { 0, 0.4 },
  { 0.3, 0.42 },
  { 0.45, 0.5 },
  { 0.49, 0.52 },
  { 0.51, 0.49 },
  { 0.46, 0.44 },
  { 0.38, 0.33 },
  { 0.22, 0.25 },
  { 0.08, 0.21 },
  { 0.07, 0.14 },
  { 0.11, 0.07 },
  { 0.23, 0.03 },
  { 0.24, 0 },
}
return require("kiln.shapes").lathe({ outline = outline, segments = 32 }):without("uvs")
