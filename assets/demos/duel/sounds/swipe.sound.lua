-- A snarl, then claws through the air.
local synth = require("kiln.synth")

local snarl = synth.tone { wave = "saw", pitch = 95, to = 140, seconds = 0.3, attack = 0.06, release = 0.15,
  vibrato = 3, vibrato_rate = 34, lowpass = 900 }
local air = synth.tone { wave = "noise", pitch = 2500, to = 9000, seconds = 0.24, attack = 0.14, release = 0.1 }
return snarl:add(air:highpass(900), 0.2):normalize(0.5)
