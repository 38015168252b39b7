return require("effects.kiln.stock")("blinn_phong")
