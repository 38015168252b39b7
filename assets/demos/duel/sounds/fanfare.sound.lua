local synth = require("kiln.synth")

local horn = { wave = "saw", attack = 0.03, release = 0.1, vibrato = 0.12, lowpass = 1800 }
local call = synth.sequence("D4 . D4 D4 A4 - - G4 A4 - Bb4+G4 - C5+G4 - D5+A4+F#4 - - - - - - -", 0.13, horn)
local bass = synth.sequence("D3 - - - - - - - - - Eb3 - C3 - D3 - - - - - - -", 0.13, horn)
return synth.mix(call, bass):echo(0.26, 0.25):normalize(0.8)
