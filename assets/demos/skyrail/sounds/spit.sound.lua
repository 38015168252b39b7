return require("kiln.synth").tone {
  wave = "noise", pitch = 900, to = 3500, seconds = 0.22, attack = 0.03, decay = 0.35, lowpass = 1800,
}
