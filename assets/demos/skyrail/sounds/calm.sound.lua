local synth = require("kiln.synth")
local beat = 0.25
local harp = synth.sequence([[
  D4 A4 D5 E5 F5 E5 D5 A4 | Bb3 F4 Bb4 C5 D5 C5 Bb4 F4 | F4 C5 F5 G5 A5 G5 F5 C5 | C4 G4 C5 D5 E5 D5 C5 G4
]], beat, { wave = "triangle", decay = 0.7, volume = 0.3 })
local pad = synth.sequence("D3+F3+A3 Bb2+F3+D4 F3+A3+C4 C3+G3+E4", beat * 8, {
  wave = "saw", attack = 0.6, release = 0.6, lowpass = 700, volume = 0.12,
})
return synth.mix(harp:echo(beat * 1.5), pad):loop(32 * beat):normalize(0.5)
