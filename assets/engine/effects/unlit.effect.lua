return require("effects.kiln.stock")("unlit")
