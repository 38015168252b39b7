-- Claws on horn.
local synth = require("kiln.synth")

local clack = synth.tone { wave = "noise", seconds = 0.05, decay = 0.05 }
for _, pitch in ipairs { 410, 687, 1130 } do
  clack:add(synth.tone { wave = "triangle", pitch = pitch, seconds = 0.25, decay = 0.22 })
end
return clack:normalize(0.7)
