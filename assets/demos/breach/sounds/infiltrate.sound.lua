local synth = require("kiln.synth")
local beat = 0.25
local bars = { "D2 . D2 . . D2 . F2", "D2 . D2 . . D2 . C2", "A#1 . A#1 . . A#1 . D2", "A1 . A1 . . A1 C#2 E2" }
local bass = synth.sequence(table.concat(bars, " "), beat, { wave = "saw", decay = 0.4, lowpass = 420, volume = 0.8 })
local pad = synth.sequence("D3+A3+F4 D3+A3+E4 A#2+F3+D4 A2+E3+C#4", beat * 8, {
  wave = "triangle",
  attack = 0.7,
  release = 0.7,
  volume = 0.1,
})
local bell = synth.sequence("A5 . . F5 . . E5 . | . . D5 . . . . . | F5 . . D5 . . A4 . | . . C#5 . E5 . . .", beat, {
  decay = 0.5,
  volume = 0.13,
})
local ticks = synth.sequence(("x . x x "):rep(8), beat, { wave = "noise", decay = 0.04, volume = 0.07 }):highpass(3000)
return synth.mix(bass, pad, bell:echo(0.375, 0.45), ticks):loop(32 * beat):normalize(0.55)
