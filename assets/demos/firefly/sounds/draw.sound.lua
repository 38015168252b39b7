local synth = require("kiln.synth")

return synth.tone { wave = "saw", pitch = 28, to = 75, seconds = 0.35, attack = 0.1, lowpass = 1400, volume = 0.3 }
