local outline = { 0, 0.62, 0.8, 0.62, 0.8, 0.52, 0.68, 0.46, 0.68, 0.3, 1.2, 0.3, 1.2, 0.15, 1.6, 0.15, 1.6, 0 }
return require("modelling").stepped(outline, 40):without("uvs")
