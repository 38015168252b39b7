return {
  rate = 130,
  life = { 0.9, 2 },
  speed = { 0, 0.14 },
  gravity = { 0, -0.08, 0 },
  size = { 0.11, 0.06, 0.045, 0.01 },
  size_variation = 0.6,
  color = { "#f4ffa0", "#d0f050", "#ffb030c0", "#ff702000" },
  brightness = 2.5,
  texture = "textures/particles/dot.png",
  blend = "additive",
}
