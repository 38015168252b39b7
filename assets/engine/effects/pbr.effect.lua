return require("effects.kiln.stock")("pbr")
