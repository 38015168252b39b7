local synth = require("kiln.synth")
local function voice(pitch)
  return synth.tone { wave = "saw", pitch = pitch, seconds = 0.5, attack = 0, release = 0, volume = 0.2 }
end
return synth.mix(voice(110), voice(114)):lowpass(900)
