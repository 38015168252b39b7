local synth = require("kiln.synth")

local thump = synth.tone { pitch = 150, to = 40, seconds = 0.3, decay = 0.35, volume = 1 }
local crack = synth.tone { wave = "noise", pitch = 6000, to = 700, seconds = 0.2, decay = 0.18 }
local yelp = synth.tone { wave = "saw", pitch = 260, to = 120, seconds = 0.3, decay = 0.5, volume = 0.3 }:lowpass(1400)
return synth.mix(thump, crack):add(yelp, 0.04):normalize()
