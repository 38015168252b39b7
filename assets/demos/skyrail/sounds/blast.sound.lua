local synth = require("kiln.synth")
return synth.mix(
  synth.tone { wave = "saw", pitch = 520, to = 60, seconds = 0.4, decay = 0.6, lowpass = 2500 },
  synth.tone { wave = "noise", pitch = 7000, to = 900, seconds = 0.3, decay = 0.3 }
):normalize(0.7)
