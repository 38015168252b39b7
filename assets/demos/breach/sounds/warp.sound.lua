local synth = require("kiln.synth")
local sweep = synth.tone { wave = "saw", pitch = 70, to = 1400, seconds = 0.7, lowpass = 2500, volume = 0.3 }
return sweep:echo(0.12, 0.4)
