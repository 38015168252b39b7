return {
  effect = "effects/lit",
  uniforms = { emissive = "#701820" },
  render_states = { face_culling = false },
}
