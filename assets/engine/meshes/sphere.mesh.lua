return require("kiln.shapes").sphere()
