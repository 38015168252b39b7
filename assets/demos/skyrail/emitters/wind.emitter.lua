-- Streaks of air that show the speed.
return {
  rate = 36,
  life = 1.1,
  shape = "box",
  shape_size = { 70, 40, 20 },
  velocity = { 0, 0, 70 },
  size = 0.12,
  color = { "#ffffff00", "#ffffffa0", "#ffffffa0" },
  texture = "textures/particles/dot.png",
  stretch = 0.09,
}
