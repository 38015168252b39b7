return {
  effect = "effects/lit",
  uniforms = { emissive = "#3a0a10" },
  render_states = { face_culling = false },
}
