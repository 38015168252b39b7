local synth = require("kiln.synth")
return synth.sequence("A5 E5 A5 E5", 0.11, { wave = "square", lowpass = 3000, volume = 0.25 })
