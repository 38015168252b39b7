local synth = require("kiln.synth")

local crash = synth.tone { wave = "noise", seconds = 0.3, decay = 0.25, lowpass = 4000, volume = 0.8 }
for i = 1, 12 do
  local clack = synth.tone { wave = "triangle", pitch = math.random(500, 1500), seconds = 0.06, decay = 0.06 }
  crash:add(clack, i * 0.07 + math.random() * 0.05, 0.8 - i * 0.055)
end
return crash:normalize()
