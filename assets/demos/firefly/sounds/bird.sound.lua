local synth = require("kiln.synth")

local song = synth.silence()
for i, at in ipairs { 0, 0.16, 0.3, 0.38, 0.46, 0.6 } do
  song:add(synth.tone { pitch = 2500 + i % 3 * 500, to = 3900 - i % 2 * 1500, seconds = 0.07, attack = 0.02 }, at)
end
return song:normalize(0.4)
