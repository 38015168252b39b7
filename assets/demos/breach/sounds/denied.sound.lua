local synth = require("kiln.synth")
return synth.sequence("A2 A2", 0.14, { wave = "square", decay = 0.2, lowpass = 1200, volume = 0.35 })
