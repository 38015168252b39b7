-- A ribbon behind a wing tip.
return {
  rate = 90,
  life = 0.3,
  velocity = { 0, 14, 0 },
  size = { 0.12, 0.1, 0.02 },
  color = { "#ffffffc0", "#ffffff00" },
  texture = "textures/particles/dot.png",
  stretch = 0.04,
}
