local synth = require("kiln.synth")

local gong = synth.tone { wave = "noise", seconds = 0.1, decay = 0.1, lowpass = 1500 }
for index, ratio in ipairs { 1, 1.52, 2.01, 2.74, 3.46, 4.9, 6.3 } do
  gong:add(synth.tone { pitch = 110 * ratio, seconds = 2, decay = 2.6 - index / 5, volume = 1 / index, release = 0.4 })
end
return gong:normalize(0.8)
