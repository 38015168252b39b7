local synth = require("kiln.synth")
local hiss = synth.tone { wave = "noise", seconds = 1.3, attack = 0.05, decay = 1.3, lowpass = 2000, volume = 0.35 }
return hiss:add(synth.tone { wave = "saw", pitch = 55, to = 90, seconds = 1.3, release = 0.3, lowpass = 400 }, 0)
