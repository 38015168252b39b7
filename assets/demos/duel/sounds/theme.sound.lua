-- Eight bars of drums, lyre and reed pipe, in the Phrygian dominant mode on D.
local synth = require("kiln.synth")

local BEAT = 0.21

local function play(notes, instrument)
  return synth.sequence(notes, BEAT, instrument)
end

local drum = play(("x . . x . . x . | x . . x . x x . "):rep(4), { pitch = 120, to = 45, decay = 0.3, volume = 0.9 })
local rim = play((". . x . x . . x "):rep(8), { wave = "noise", pitch = 5000, decay = 0.09, volume = 0.22 })
local bass = play(
  ("D2 - - D2 - - D3 - | D2 - - D2 - - C3 - | Eb2 - - Eb2 - - Eb3 - | C2 - - C3 - - Eb2 - "):rep(2),
  { wave = "saw", decay = 1.2, sustain = 0.2, lowpass = 420, volume = 0.55 }
)
local lyre = play(
  ("D3 A3 D4 A3 F#4 D4 A3 D4 "):rep(2) .. "Eb3 Bb3 Eb4 Bb3 G4 Eb4 Bb3 Eb4 | C3 G3 C4 G3 Eb4 C4 G3 Eb3 ",
  { wave = "triangle", decay = 0.45, volume = 0.3 }
)
local pipe = play(
  [[A4 - - - G4 F#4 G4 A4 | D4 - - - . . F#4 A4 | Bb4 - - A4 G4 - Bb4 - | G4 - F#4 Eb4 - - . .
    D5 - - - C5 Bb4 C5 D5 | A4 - - - . . G4 A4 | Bb4 - G4 - Eb5 - D5 C5 | G4 - F#4 Eb4 D4 - - -]],
  { wave = "square", attack = 0.03, release = 0.06, vibrato = 0.2, lowpass = 1900, volume = 0.17 }
)
return synth.mix(drum, rim, bass, lyre, pipe:echo(BEAT * 3, 0.3)):add(lyre, 32 * BEAT):loop(64 * BEAT):normalize()
