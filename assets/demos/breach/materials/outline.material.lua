return {
  effect = "effects/data",
  uniforms = { fill = 0 },
  render_states = { additive = true, alpha_transparency = true, depth_writing = false, face_culling = false },
}
