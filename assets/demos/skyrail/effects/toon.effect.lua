return {
  fragment = "shaders/toon.frag",
  render_states = { face_culling = false },
  uniforms = {
    { name = "color_map", type = "texture" },
    { name = "rim", type = "float", default = 0 },
    { name = "flash", type = "float", default = 0 },
  },
}
