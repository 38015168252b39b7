local synth = require("kiln.synth")
local instruments = {}

function instruments.bell(note)
  local hertz = synth.hertz(note)
  return synth.tone({ pitch = hertz, seconds = 1.6, decay = 1.6, volume = 0.4 })
    :add(synth.tone { pitch = hertz * 3.01, seconds = 0.5, decay = 0.4, volume = 0.1 })
end

function instruments.harp(note)
  return synth.tone { wave = "saw", pitch = note, seconds = 0.9, decay = 0.9, volume = 0.3, lowpass = 1500 }
end

function instruments.pad(note, seconds)
  return synth.tone { wave = "triangle", pitch = note, seconds = seconds + 1, attack = 1, release = 1.4, volume = 0.09 }
end

return instruments
