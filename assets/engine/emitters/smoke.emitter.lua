-- Grey puffs that rise, swell and thin out. They take the scene's light; tint them for soot or steam.
return {
  rate = 24,
  shape = "disc",
  shape_size = 0.25,
  life = { 2.2, 3.4 },
  speed = { 0.6, 1.1 },
  spread = 0.35,
  inherit = 0.3,
  gravity = { 0, 0.5, 0 },
  drag = 0.8,
  spin = { -0.7, 0.7 },
  size = { 0.3, 0.9, 1.3, 1.6 },
  size_variation = 0.25,
  color = { "#c8c8c800", "#c8c8c878", "#d0d0d060", "#d4d4d444", "#d8d8d82c", "#dcdcdc14", "#e0e0e000" },
  shade_variation = 0.3,
  texture = "textures/particles/smoke.png",
  lit = true,
}
