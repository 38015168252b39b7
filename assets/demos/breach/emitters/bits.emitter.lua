-- Specks of data that rise and shrink. They are white, to be tinted.
return {
  burst = 50,
  rate = 10,
  life = { 0.8, 1.8 },
  speed = { 0.6, 3 },
  spread = 1.3,
  gravity = { 0, 1, 0 },
  drag = 1.5,
  spin = { -5, 5 },
  size = { 0.06, 0.06, 0 },
  size_variation = 0.5,
  mesh = "meshes/box",
  lit = false,
  brightness = 2.5,
}
