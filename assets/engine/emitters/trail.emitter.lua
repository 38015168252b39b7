-- A tail of fading sparks behind whatever carries it. It is white, to be tinted.
return {
  rate = 160,
  life = { 0.5, 0.9 },
  speed = { 0, 0.25 },
  drag = 1,
  size = { 0.16, 0.1, 0.02 },
  size_variation = 0.4,
  color = { "#ffffffff", "#ffffff70", "#ffffff00" },
  brightness = 1.5,
  texture = "textures/particles/dot.png",
  blend = "additive",
}
