local synth = require("kiln.synth")
return synth.tone { wave = "saw", pitch = 520, to = 25, seconds = 3, vibrato = 2, release = 0.8, lowpass = 1500 }
