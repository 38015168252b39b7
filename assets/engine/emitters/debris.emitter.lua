-- Shards and cubes from an impact, which fall, bounce off obstacles and shrink away. They are white, to be tinted.
return {
  burst = 28,
  life = { 1.6, 2.6 },
  speed = { 1.5, 5 },
  spread = 1.1,
  gravity = { 0, -9.81, 0 },
  drag = 0.3,
  spin = { -14, 14 },
  bounce = 0.45,
  friction = 0.4,
  size = { 0.09, 0.09, 0.09, 0.09, 0.09, 0 },
  size_variation = 0.5,
  shade_variation = 0.4,
  mesh = { "meshes/box", "meshes/shard" },
}
