-- Blue spores, low over the grass, where nobody will take them for the firefly.
return {
  burst = 140,
  rate = 22,
  life = { 3, 9 },
  shape = "box",
  shape_size = { 34, 0.9, 34 },
  speed = { 0.02, 0.12 },
  size = 0.07,
  size_variation = 0.5,
  color = { "#70d8ff50", "#70d8ffff", "#70d8ff40", "#a0b8ffff", "#a0b8ff00" },
  brightness = 2,
  texture = "textures/particles/dot.png",
  blend = "additive",
}
