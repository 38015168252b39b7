return require("kiln.shapes").capsule()
