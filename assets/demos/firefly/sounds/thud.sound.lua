local synth = require("kiln.synth")

return synth.tone({ wave = "triangle", pitch = 190, to = 60, seconds = 0.16, decay = 0.16 }):normalize(0.8)
