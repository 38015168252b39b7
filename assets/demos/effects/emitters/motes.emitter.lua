-- They rise from the bowl, round the blob.
return {
  rate = 110,
  shape = "ring",
  shape_size = 1.9,
  life = { 2.5, 5 },
  velocity = { { -0.35, 0.4, -0.35 }, { 0.35, 1.1, 0.35 } },
  gravity = { 0, 0.25, 0 },
  drag = 0.2,
  size = 0.05,
  size_variation = 0.6,
  color = { "#80f0ff00", "#80f0ffff", "#ffd090ff", "#ff708080", "#ff708000" },
  brightness = 2.5,
  shade_variation = 0.7,
  texture = "textures/particles/dot.png",
  blend = "additive",
}
