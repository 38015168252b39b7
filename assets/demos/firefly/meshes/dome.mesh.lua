-- A ball seen from inside.
local dome = require("kiln.shapes").sphere { radius = 600, segments = 12, rings = 8 }
return dome:without("uvs", "normals")
