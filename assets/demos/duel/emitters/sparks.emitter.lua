-- Shards that fly from a blow and skitter over the floor. They are white, to be tinted.
return {
  burst = 36,
  life = { 0.7, 1.3 },
  speed = { 3, 8 },
  spread = 2.2,
  gravity = { 0, -12, 0 },
  drag = 1,
  spin = { -14, 14 },
  bounce = 0.4,
  size = { 0.22, 0.16, 0.12, 0 },
  size_variation = 0.5,
  brightness = 3,
  mesh = "meshes/shard",
}
