local synth = require("kiln.synth")
return synth.sequence("A4 E5 A5", 0.07, { wave = "triangle", decay = 0.4, volume = 0.4 }):echo(0.15, 0.35)
