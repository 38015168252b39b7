return require("kiln.shapes").cylinder()
