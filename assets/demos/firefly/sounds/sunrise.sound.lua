local synth = require("kiln.synth")
local play = require("art.instruments")

local chords = synth.sequence("Bb2+F3+D4 C3+G3+E4+C5 F2+C4+A4+F5", 1.8, play.pad)
local run = synth.sequence("Bb3 D4 F4 Bb4 D5 F5 Bb4 D5 F5 C4 E4 G4 C5 E5 G5 C5 E5 G5", 0.2, play.harp)
return synth.mix(chords, run):add(synth.sequence("F5+A5+C6 F6", 0.4, play.bell), 3.6, 0.7):normalize(0.8)
