local synth = require("kiln.synth")
return synth.mix(
  synth.tone { wave = "noise", pitch = 3000, to = 150, seconds = 0.9, decay = 1, lowpass = 1600 },
  synth.tone { pitch = 120, to = 35, seconds = 0.6, decay = 0.8 }
):normalize()
