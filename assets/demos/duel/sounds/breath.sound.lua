local synth = require("kiln.synth")

local rush = synth.tone { wave = "noise", pitch = 5000, to = 500, seconds = 0.7, attack = 0.03, decay = 1.2 }
local thrum = synth.tone { pitch = 190, to = 55, seconds = 0.5, decay = 0.7, volume = 0.35 }
return rush:lowpass(2600):add(thrum):normalize(0.8)
