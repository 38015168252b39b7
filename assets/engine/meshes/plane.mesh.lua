return require("kiln.shapes").plane { subdivisions = 8 }
