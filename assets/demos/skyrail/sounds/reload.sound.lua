local synth = require("kiln.synth")
return synth.sequence("D5 A5 D6", 0.05, { wave = "triangle", volume = 0.35 })
