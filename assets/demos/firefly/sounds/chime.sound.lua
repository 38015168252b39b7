local synth = require("kiln.synth")

return synth.sequence("F5 A5 C6", 0.09, require("art.instruments").bell):normalize(0.6)
