local synth = require("kiln.synth")
local bells = synth.sequence("D4 - F4 E4 | A#3 - A3 -", 0.7, { wave = "triangle", decay = 1.6, volume = 0.3 })
local pad = synth.sequence("D2+A2 G2+A#2", 2.8, { wave = "saw", lowpass = 260, attack = 0.6, release = 0.6 })
return synth.mix(bells:echo(0.5, 0.35), pad):loop(5.6):normalize(0.45)
