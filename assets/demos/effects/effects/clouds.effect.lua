return {
  fragment = "shaders/clouds.frag",
  render_states = { alpha_transparency = true, depth_writing = false, face_culling = false },
  uniforms = { { name = "color", type = "color", default = require("plan").horizon } },
}
