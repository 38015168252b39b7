return {
  burst = 90,
  life = { 0.7, 1.8 },
  speed = { 0.6, 3.5 },
  drag = 2.2,
  gravity = { 0, -0.6, 0 },
  size = { 0.13, 0.07, 0.01 },
  color = { "#ffffd0", "#ffd060", "#ff803000" },
  brightness = 3,
  texture = "textures/particles/dot.png",
  blend = "additive",
}
