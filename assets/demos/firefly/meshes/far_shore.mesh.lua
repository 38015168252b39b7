return require("art.terrain")(function(_, z) return z <= -24 end)
