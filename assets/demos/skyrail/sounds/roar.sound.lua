local synth = require("kiln.synth")
local function throat(wave, pitch, to)
  return synth.tone {
    wave = wave, pitch = pitch, to = to, seconds = 1.4, attack = 0.15, release = 0.6, vibrato = 2.5, vibrato_rate = 27,
  }
end
return synth.mix(throat("saw", 130, 62), throat("saw", 187, 85), throat("noise", 2400, 700)):lowpass(1500):normalize()
