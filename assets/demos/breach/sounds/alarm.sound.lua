local synth = require("kiln.synth")
return synth.sequence("A5 D#5 A5 D#5 A5 D#5", 0.18, { wave = "square", lowpass = 2600, volume = 0.25 })
