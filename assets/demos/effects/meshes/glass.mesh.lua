return require("kiln.shapes").plane({ size = { 2, 1.25 } }):rotate("x", math.pi / 2):move(0, 1.5, 0)
