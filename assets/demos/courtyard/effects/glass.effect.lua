return {
  fragment = "shaders/glass.frag",
  uniforms = {
    { name = "color", type = "color", default = { 1, 1, 1 } },
    { name = "alpha", type = "float", default = 0.3 },
  },
  render_states = { alpha_transparency = true, depth_testing = true, depth_writing = false, face_culling = true },
}
