local synth = require("kiln.synth")

return synth.mix(
  synth.tone { wave = "saw", pitch = 170, to = 120, seconds = 0.3, decay = 0.28, lowpass = 1800 },
  synth.tone { wave = "noise", seconds = 0.35, attack = 0.03, decay = 0.4, lowpass = 3000, volume = 0.3 }
):normalize(0.7)
