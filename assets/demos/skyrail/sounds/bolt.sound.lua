local synth = require("kiln.synth")
return synth.tone { wave = "square", pitch = 1500, to = 380, seconds = 0.12, decay = 0.2, lowpass = 4500, volume = 0.3 }
