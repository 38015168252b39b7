-- Three throats at once: the lion, the goat and the snake.
local synth = require("kiln.synth")

local function voice(options)
  options.seconds, options.attack, options.release = 1.4, 0.12, 0.8
  return synth.tone(options)
end

return synth.mix(
  voice { wave = "saw", pitch = 120, to = 58, vibrato = 4, vibrato_rate = 31, lowpass = 800, volume = 1 },
  voice { wave = "square", pitch = 290, to = 200, vibrato = 1, vibrato_rate = 11, lowpass = 1200, volume = 0.15 },
  voice { wave = "noise", pitch = 3000, to = 900, lowpass = 1800, volume = 0.4 }
):normalize()
