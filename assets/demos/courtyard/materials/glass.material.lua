return {
  effect = "effects/glass",
  uniforms = { color = { 0.45, 0.9, 0.95 }, alpha = 0.25 },
}
