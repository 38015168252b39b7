-- Tiles of two marbles in turn.
local effect = require("effects.kiln.marble")()
effect.defines = { CHECKERED = true }
table.insert(effect.uniforms, { name = "tile_size", type = "float", default = 1 })
table.insert(effect.uniforms, { name = "second_color", type = "color", default = { 0.07, 0.08, 0.1 } })
table.insert(effect.uniforms, { name = "second_vein_color", type = "color", default = { 0.62, 0.58, 0.5 } })
return effect
