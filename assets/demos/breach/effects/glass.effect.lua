-- Tinted glass that shines towards its edges.
return {
  fragment = "shaders/glass.frag",
  render_states = { additive = true, alpha_transparency = true, depth_writing = false, face_culling = false },
}
