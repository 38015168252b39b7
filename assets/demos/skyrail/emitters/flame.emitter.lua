-- Faceted puffs of fire, for explosions and the wyrm's breath.
return {
  burst = 16,
  life = { 0.3, 0.65 },
  shape = "sphere",
  speed = { 2, 8 },
  drag = 3,
  gravity = { 0, 4, 6 },
  spin = { -4, 4 },
  size = { 0.3, 0.8, 0.6, 0 },
  size_variation = 0.5,
  color = { "#fff6c0", "#ffc233", "#ff6a2a", "#8a2a4a" },
  mesh = "meshes/orb",
  lit = false,
  brightness = 1.5,
}
