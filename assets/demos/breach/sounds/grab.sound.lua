local synth = require("kiln.synth")
return synth.tone { wave = "triangle", pitch = 330, to = 660, seconds = 0.1, decay = 0.15, volume = 0.4 }
