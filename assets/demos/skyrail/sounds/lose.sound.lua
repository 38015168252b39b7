local synth = require("kiln.synth")
local reed = { wave = "triangle", vibrato = 0.2, decay = 2, sustain = 0.3, release = 0.1 }
return synth.sequence("A4+D4 G4+Bb3 F4+A3 E4+C#4 D4+D3 - - -", 0.32, reed):echo(0.24, 0.25):normalize(0.7)
