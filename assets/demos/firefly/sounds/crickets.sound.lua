local synth = require("kiln.synth")

local field = synth.silence(3)
for chirp = 0, 6 do
  local pulse = synth.tone { pitch = chirp % 2 == 0 and 4300 or 3900, seconds = 0.025, attack = 0.008, release = 0.015 }
  for i = 0, 3 do field:add(pulse, chirp * 0.41 + i * 0.04, chirp % 2 == 0 and 1 or 0.5) end
end
return field:loop(3):normalize(0.3)
