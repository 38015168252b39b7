local modelling = require("modelling")
return require("kiln.shapes").merge({ modelling.column_base(), modelling.shaft(0.16, 1.5, true) }):without("uvs")
