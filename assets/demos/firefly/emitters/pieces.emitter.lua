-- What is left of a target: white cubes and triangles, to be tinted.
return {
  burst = 30,
  life = { 4, 6 },
  shape = "sphere",
  shape_size = 1,
  speed = { 1, 5.5 },
  spread = 1.7,
  gravity = { 0, -9.81, 0 },
  drag = 0.25,
  spin = { -12, 12 },
  bounce = 0.55,
  friction = 0.4,
  size = { 0.17, 0.17, 0.17, 0.17, 0.17, 0.17, 0.17, 0 },
  size_variation = 0.5,
  brightness = 1.6,
  mesh = { "meshes/box", "meshes/shard", "meshes/shard" },
}
