return require("effects.kiln.stock")("blinn_phong", { alpha_transparency = true, depth_writing = false })
