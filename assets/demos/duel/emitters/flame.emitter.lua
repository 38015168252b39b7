-- Fire for the braziers and the breath. It is white, to be tinted.
return {
  rate = 30,
  life = { 0.35, 0.7 },
  shape = "sphere",
  shape_size = 0.28,
  speed = { 0.6, 1.6 },
  spread = 0.4,
  gravity = { 0, 2.5, 0 },
  size = { 0.8, 0.7, 0.1 },
  size_variation = 0.3,
  color = { "#ffffffff", "#ffc0c0b0", "#ff808000" },
  brightness = 2,
  texture = "textures/particles/dot.png",
  blend = "additive",
}
