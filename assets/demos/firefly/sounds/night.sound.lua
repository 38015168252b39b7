local synth = require("kiln.synth")
local play = require("art.instruments")

local chords = synth.sequence("D3+A3+F4 Bb2+F3+D4 F3+C4+A4 C3+G3+E4", 4, play.pad)
local NOTES = "A5 . . D5 F5 . . . | D5 . . . . C5 D5 . | C6 . . A5 G5 . F5 . | G5 . . . E5"
local tune = synth.sequence(NOTES, 0.5, play.bell)
return chords:add(tune:echo(0.75, 0.4), 0, 0.4):loop(16):normalize(0.4)
