-- The smoke that the loser falls in.
return {
  rate = 60,
  shape = "sphere",
  shape_size = 2,
  life = { 1.6, 2.8 },
  speed = { 0.3, 1.2 },
  gravity = { 0.6, 5, 0 },
  drag = 0.8,
  spin = { -1, 1 },
  size = { 0.6, 1.5, 2, 2.5 },
  size_variation = 0.3,
  color = { "#ffb040c0", "#55405ac0", "#4a405898", "#6a607860", "#8a829800" },
  shade_variation = 0.35,
  texture = "textures/particles/smoke.png",
}
