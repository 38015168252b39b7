-- They spray from a fallen star, and skip over the floor.
return {
  burst = 160,
  life = { 0.6, 1.6 },
  speed = { 1, 6 },
  spread = 1.2,
  gravity = { 0, -7, 0 },
  drag = 0.8,
  bounce = 0.5,
  friction = 0.1,
  size = { 0.05, 0.03 },
  stretch = 0.035,
  color = { "#ffd090", "#ff8a30", "#ff401000" },
  brightness = 3,
  texture = "textures/particles/dot.png",
  blend = "additive",
}
