local modelling, shapes = require("modelling"), require("kiln.shapes")
local top = require("plan").column_height
return shapes
  .merge({
    modelling.column_base(),
    modelling.shaft(0.16, top - 0.4),
    modelling.stepped({ 0.44, top - 0.16, 0.42, top - 0.26, 0.3, top - 0.38, 0.32, top - 0.46, 0.26, top - 0.48 }, 20),
    shapes.box({ size = { 0.92, 0.16, 0.92 } }):move(0, top - 0.08, 0),
  })
  :without("uvs")
