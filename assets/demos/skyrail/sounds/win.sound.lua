local synth = require("kiln.synth")
local horn = { wave = "saw", lowpass = 2400, decay = 1.5, sustain = 0.4, release = 0.08 }
local fanfare = synth.sequence("A4 D5 F#5 A5+D5 - F#5 G5+Bb4 - A5+C5 - D6+A5+F#5+D4 - - - - - -", 0.14, horn)
return fanfare:echo(0.21, 0.25):normalize(0.8)
