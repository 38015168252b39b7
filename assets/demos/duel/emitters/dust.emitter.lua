-- What running paws kick up.
return {
  burst = 2,
  life = { 0.5, 0.8 },
  shape = "disc",
  shape_size = 0.6,
  speed = { 0.4, 1 },
  spread = 1,
  size = { 0.4, 1, 1.3 },
  color = { "#f0d8c860", "#f0d8c838", "#f0d8c800" },
  texture = "textures/particles/smoke.png",
}
