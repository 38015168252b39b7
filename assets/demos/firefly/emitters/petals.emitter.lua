return {
  rate = 26,
  life = { 7, 10 },
  shape = "box",
  shape_size = { 34, 3, 30 },
  velocity = { { 0.4, -0.7, -0.2 }, { 1.2, -0.4, 0.3 } },
  spin = { -4, 4 },
  size = { 0, 0.07, 0.07, 0.07, 0.07, 0 },
  color = "#ffc4d8",
  mesh = "meshes/shard",
  lit = false,
}
