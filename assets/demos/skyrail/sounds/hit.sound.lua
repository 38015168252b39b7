local synth = require("kiln.synth")
return synth.mix(
  synth.tone { wave = "triangle", pitch = 260, to = 90, seconds = 0.1, decay = 0.15 },
  synth.tone { wave = "noise", seconds = 0.05, decay = 0.06, volume = 0.25 }
)
