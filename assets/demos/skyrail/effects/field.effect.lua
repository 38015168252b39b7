return {
  fragment = "shaders/field.frag",
  render_states = { alpha_transparency = true, depth_writing = false, face_culling = false },
  uniforms = { { name = "stripes", type = "float", default = 0 } },
}
