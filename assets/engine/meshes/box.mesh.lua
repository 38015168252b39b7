return require("kiln.shapes").box()
