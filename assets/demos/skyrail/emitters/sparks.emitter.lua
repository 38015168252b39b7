return {
  burst = 14,
  life = { 0.2, 0.45 },
  speed = { 6, 18 },
  drag = 3,
  spin = { -12, 12 },
  size = { 0.5, 0.4, 0 },
  size_variation = 0.5,
  mesh = "meshes/shard",
  lit = false,
  brightness = 1.6,
}
