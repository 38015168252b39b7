local synth = require("kiln.synth")
local beat = 0.2

local lead = synth.sequence([[
  D5 - - A4 D5 E5 F5 -  | F5 - E5 D5 - - Bb4 - | C5 - - A4 C5 F5 A5 - | G5 - - F5 E5 - C5 - |
  D5 - - A4 D5 F5 A5 -  | Bb5 - A5 G5 - - F5 - | G5 - - F5 G5 A5 Bb5 - | A5 - - - C#5 - E5 - |
  F5 F5 . F5 E5 - D5 -  | D5 - F5 - Bb5 - - -  | A5 A5 . A5 G5 - F5 - | E5 - G5 - C6 - - - |
  D6 - - A5 F5 - A5 -   | Bb5 - - F5 D5 - F5 - | G5 - Bb5 - D6 - Bb5 - | A5 - G5 F5 E5 - C#5 -
]], beat, { wave = "square", decay = 0.9, sustain = 0.4, vibrato = 0.12, lowpass = 2800, volume = 0.2 })

local bass, arpeggio = "", ""
for _, chord in ipairs { "D F A", "Bb D F", "F A C", "C E G", "D F A", "Bb D F", "G Bb D", "A C# E" } do
  bass = bass .. chord:gsub("(%S+) %S+ %S+", "%1@2 %1@2 %1@3 %1@2 %1@2 %1@3 %1@2 %1@3 "):gsub("@", "")
  arpeggio = arpeggio .. chord:gsub("(%S+) (%S+) (%S+)", "%1@4 %2@4 %3@4 %1@5 "):gsub("@", ""):rep(4)
end

return synth.mix(
  lead:echo(beat * 1.5, 0.3),
  synth.sequence(bass:rep(2), beat, { wave = "saw", decay = 0.5, lowpass = 650, volume = 0.5 }),
  synth.sequence(arpeggio:rep(2), beat / 2, { wave = "triangle", decay = 0.2, volume = 0.14 }),
  synth.sequence(("x . . x x . . . "):rep(16), beat, { pitch = 130, to = 30, decay = 0.25, volume = 0.7 }),
  synth.sequence((". . x . . . x . "):rep(16), beat, { wave = "noise", pitch = 6000, decay = 0.2, volume = 0.3 }),
  synth.sequence(("x "):rep(128), beat, { wave = "noise", decay = 0.04, volume = 0.12 })
):loop(128 * beat):normalize(0.6)
