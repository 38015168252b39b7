require("bench").set_stage { position = { 0, 0.5, 5 } }
kiln.particles.source("emitters/sparks", { rate = 100000 * require("scale") })
