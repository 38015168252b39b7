local synth = require("kiln.synth")
local tune = "D4 F#4 A4 D5 F#5 - E5 - | G4 B4 D5 G5 F#5 - D5 - | A4 C#5 E5 A5 D5 - - -"
local bells = synth.sequence(tune, 0.3, { wave = "triangle", decay = 1.2, volume = 0.3 })
local pad = synth.sequence("D3+A3 G2+D3 A2+E3", 2.4, { attack = 0.5, release = 0.6, volume = 0.2 })
return synth.mix(bells:echo(0.45, 0.3), pad):loop(7.2):normalize(0.5)
