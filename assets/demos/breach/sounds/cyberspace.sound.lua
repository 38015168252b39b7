local synth = require("kiln.synth")
local beat = 0.125
local chords = {
  "A3 E4 A4 C5 E5 C5 A4 E4 ",
  "F3 C4 A4 C5 F5 C5 A4 C4 ",
  "G3 D4 G4 B4 D5 B4 G4 D4 ",
  "E3 B3 G4 B4 E5 B4 G4 B3 ",
}
local notes = ""
for _, chord in ipairs(chords) do
  notes = notes .. chord:rep(2)
end
local arpeggio = synth.sequence(notes, beat, { wave = "square", decay = 0.18, lowpass = 2200, volume = 0.2 })
local bass = synth.sequence("A1 F1 G1 E1", beat * 16, { wave = "saw", lowpass = 300, release = 0.2 })
local kick = synth.sequence(("x "):rep(16), beat * 4, function()
  return synth.tone { pitch = 130, to = 40, seconds = 0.16, decay = 0.16, volume = 0.7 }
end)
return synth.mix(arpeggio:echo(0.375, 0.35), bass, kick):loop(64 * beat):normalize(0.5)
