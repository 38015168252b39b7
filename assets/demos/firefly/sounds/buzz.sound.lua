local synth = require("kiln.synth")

-- Ears place a sound by its high, noisy part, so the wingbeat has a rasp.
local buzz = synth.tone { wave = "saw", pitch = 190, seconds = 1, attack = 0, release = 0, vibrato = 0.5 }
for i, sample in ipairs(buzz.samples) do
  local flutter = 0.8 + 0.2 * math.sin(i / synth.rate * 2 * math.pi * 13)
  buzz.samples[i] = (sample + (math.random() - 0.5) * sample * 0.9) * flutter
end
return buzz:normalize(0.7)
