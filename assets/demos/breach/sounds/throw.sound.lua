local synth = require("kiln.synth")
return synth.tone { wave = "noise", seconds = 0.3, attack = 0.05, decay = 0.25, lowpass = 1100 }
