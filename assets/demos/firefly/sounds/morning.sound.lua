local synth = require("kiln.synth")
local play = require("art.instruments")

local BEAT = 0.22
local chords = synth.sequence("F2+C4+A4 C3+G3+E4 D3+A3+F4 Bb2+F3+D4", BEAT * 16, play.pad)
local harp = synth.sequence(
  ("F3 C4 F4 A4 C5 A4 F4 C4 "):rep(2) .. ("C3 G3 C4 E4 G4 E4 C4 G3 "):rep(2)
    .. ("D3 A3 D4 F4 A4 F4 D4 A3 "):rep(2) .. ("Bb2 F3 Bb3 D4 F4 D4 Bb3 F3 "):rep(2),
  BEAT, play.harp)
local tune = synth.sequence(
  "A5 . C6 . F6 . C6 A5 | G5 . . E5 G5 . C6 . | A5 . F5 A5 D6 . C6 A5 | F5 . D5 . F5 G5", BEAT * 2, play.bell)
return synth.mix(chords, harp):add(tune, 0, 0.6):loop(BEAT * 64):normalize(0.55)
