local synth = require("kiln.synth")
local heel = synth.tone { pitch = 120, to = 60, seconds = 0.09, decay = 0.09 }
return heel:add(synth.tone { wave = "noise", seconds = 0.07, decay = 0.06, lowpass = 1400, volume = 0.3 }, 0)
