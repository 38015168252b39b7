return {
  fragment = "shaders/clouds.frag",
  render_states = { alpha_transparency = true, depth_writing = false, face_culling = false },
  uniforms = {
    { name = "near_sun", type = "color", default = { 1, 0.55, 0.24 } },
    { name = "far_from_sun", type = "color", default = { 0.72, 0.33, 0.45 } },
    { name = "shade", type = "color", default = { 0.2, 0.18, 0.34 } },
  },
}
