local synth = require("kiln.synth")
return synth.mix(
  synth.tone { pitch = 1760, seconds = 0.25, decay = 0.25, volume = 0.25 },
  synth.tone { pitch = 2490, seconds = 0.2, decay = 0.15, volume = 0.15 }
)
