-- A small synthesiser for NAME.sound.lua assets. Every function gives a clip, which such a file may return as it is.
local synth = { rate = 22050 }

local sin, floor, pi = math.sin, math.floor, math.pi

local Clip = {}
Clip.__index = Clip

local function clip(samples) return setmetatable({ rate = synth.rate, samples = samples }, Clip) end

local function check_keys(options, keys)
  for key in pairs(options) do
    if not (" " .. keys .. " "):find(" " .. key .. " ", 1, true) then
      error(("unknown key '%s'; the keys are: %s"):format(key, keys), 3)
    end
  end
end

local semitones = { C = -9, D = -7, E = -5, F = -4, G = -2, A = 0, B = 2, ["#"] = 1, b = -1, [""] = 0 }

--- The hertz of a note such as "A4", "C#5" or "Eb3". A number is taken as it is.
function synth.hertz(note)
  if type(note) == "number" then return note end
  local letter, accidental, octave = tostring(note):match("^([A-Ga-g])([#b]?)(%d)$")
  if not letter then error(("'%s' is no note: write it like A4, C#5 or Eb3"):format(note), 2) end
  return 440 * 2 ^ ((semitones[letter:upper()] + semitones[accidental]) / 12 + octave - 4)
end

-- Rounds off a jump at phase 0, which would otherwise alias.
local function edge(phase, step)
  if phase < step then return -(1 - phase / step) ^ 2 end
  if phase > 1 - step then return (1 + (phase - 1) / step) ^ 2 end
  return 0
end

local held_noise = 0
local waves = {
  sine = function(phase) return sin(2 * pi * phase) end,
  triangle = function(phase) return phase < 0.25 and 4 * phase or phase < 0.75 and 2 - 4 * phase or 4 * phase - 4 end,
  saw = function(phase, step) return 2 * phase - 1 - edge(phase, step) end,
  square = function(phase, step)
    return (phase < 0.5 and 1 or -1) + edge(phase, step) - edge((phase + 0.5) % 1, step)
  end,
  noise = function(phase, step)
    if phase < step then held_noise = math.random() * 2 - 1 end
    return held_noise
  end,
}

--- One note. docs/sound.md lists the options.
function synth.tone(options)
  check_keys(options, "wave pitch to seconds volume attack decay sustain release vibrato vibrato_rate lowpass")
  local wave = waves[options.wave or "sine"] or options.wave
  if type(wave) ~= "function" then error("wave must be sine, triangle, saw, square, noise or a function", 2) end
  local rate, seconds, volume = synth.rate, options.seconds or 0.25, options.volume or 0.5
  local count, hertz = floor(seconds * rate + 0.5), synth.hertz(options.pitch or wave == waves.noise and rate or 440)
  local step, slide = hertz / rate, (synth.hertz(options.to or hertz) / hertz) ^ (1 / count)
  local attack, release = (options.attack or 0.004) * rate, (options.release or 0.02) * rate
  -- A decay is the time to fall by 40 dB towards the sustained level.
  local fall, sustain, struck = options.decay and 0.01 ^ (1 / (options.decay * rate)) or 1, options.sustain or 0, 1
  local vibrato = options.vibrato and 2 ^ (options.vibrato / 12) - 1
  local wobble = 2 * pi * (options.vibrato_rate or 6) / rate
  local samples, phase = {}, 0
  for i = 0, count - 1 do
    local level = volume * (sustain + (1 - sustain) * struck)
    if i < attack then level = level * i / attack end
    if count - i < release then level = level * (count - i) / release end
    samples[i + 1] = wave(phase, step) * level
    phase = (phase + (vibrato and step * (1 + vibrato * sin(wobble * i)) or step)) % 1
    step, struck = step * slide, struck * fall
  end
  return options.lowpass and clip(samples):lowpass(options.lowpass) or clip(samples)
end

--- A clip of nothing, to add others to.
function synth.silence(seconds)
  local samples = {}
  for i = 1, floor((seconds or 0) * synth.rate + 0.5) do samples[i] = 0 end
  return clip(samples)
end

--- Mixes in another clip from `at` seconds, growing if need be.
function Clip:add(other, at, volume)
  local samples, from, start = self.samples, other.samples, floor((at or 0) * self.rate + 0.5)
  volume = volume or 1
  for i = #samples + 1, start + #from do samples[i] = 0 end
  for i = 1, #from do samples[start + i] = samples[start + i] + from[i] * volume end
  return self
end

--- The sum of any number of clips.
function synth.mix(...)
  local sum = synth.silence()
  for _, part in ipairs { ... } do sum:add(part) end
  return sum
end

--- Plays notes, `beat` seconds apart: "." rests, "-" holds the last note, "+" joins a chord and "|" is ignored.
--- The instrument is the options of `tone`, or a function of a note and its seconds that gives a clip.
function synth.sequence(notes, beat, instrument)
  local play = instrument
  if type(instrument) ~= "function" then
    play = function(note, seconds)
      local options = { pitch = note ~= "x" and note or nil, seconds = seconds }
      for key, value in pairs(instrument or {}) do options[key] = value end
      return synth.tone(options)
    end
  end
  local words = {}
  for word in notes:gmatch("[^%s|]+") do words[#words + 1] = word end
  local track, played = synth.silence(#words * beat), {}
  for index, word in ipairs(words) do
    local length = 1
    while word ~= "-" and words[index + length] == "-" do length = length + 1 end
    for note in (word == "." or word == "-") and function() end or word:gmatch("[^+]+") do
      local key = note .. " " .. length
      played[key] = played[key] or play(note, length * beat)
      track:add(played[key], (index - 1) * beat)
    end
  end
  return track
end

local function filter(self, hertz, keep_high)
  local samples, share, low, lower = self.samples, 1 - math.exp(-2 * pi * hertz / self.rate), 0, 0
  for i = 1, #samples do
    low = low + (samples[i] - low) * share
    lower = lower + (low - lower) * share
    samples[i] = keep_high and samples[i] - low or lower
  end
  return self
end

--- Dulls what lies above these hertz.
function Clip:lowpass(hertz) return filter(self, hertz, false) end

--- Thins what lies below these hertz.
function Clip:highpass(hertz) return filter(self, hertz, true) end

--- Repeats the clip every `delay` seconds, each time at `feedback` of the last, until it has died away.
function Clip:echo(delay, feedback)
  feedback = feedback or 0.35
  if not (feedback > 0 and feedback <= 0.95) then error("feedback must be above 0, up to 0.95", 2) end
  local samples, gap = self.samples, math.max(1, floor(delay * self.rate))
  for i = 1, #samples + gap * math.ceil(math.log(0.005, feedback)) do
    samples[i] = (samples[i] or 0) + (samples[i - gap] or 0) * feedback
  end
  return self
end

--- Makes it a seamless loop of this length: whatever rings on past the end sounds over the start.
function Clip:loop(seconds)
  local samples, count = self:add(synth.silence(), seconds).samples, floor(seconds * self.rate + 0.5)
  for i = #samples, count + 1, -1 do samples[i - count], samples[i] = samples[i - count] + samples[i], nil end
  return self
end

--- Scales it so that its loudest sample is `peak`, by default 0.9.
function Clip:normalize(peak)
  local samples, loudest = self.samples, 1e-9
  for i = 1, #samples do
    if samples[i] > loudest or -samples[i] > loudest then loudest = math.abs(samples[i]) end
  end
  local gain = (peak or 0.9) / loudest
  for i = 1, #samples do samples[i] = samples[i] * gain end
  return self
end

return synth
