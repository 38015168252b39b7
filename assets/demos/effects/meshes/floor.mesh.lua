return require("modelling").stepped({ 0, 0, require("plan").floor_radius, 0 }, 64):without("uvs")
