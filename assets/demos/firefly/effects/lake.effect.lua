return require("art.effect") {
  fragment = "shaders/lake.frag",
  render_states = { alpha_transparency = true, depth_writing = false },
}
