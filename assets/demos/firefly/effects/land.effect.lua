return require("art.effect") {
  vertex = "shaders/land.vert",
  fragment = "shaders/land.frag",
  bounds_margin = 0.3,
  uniforms = {
    { name = "sway", type = "float", stage = "vertex" },
    { name = "mirrored", type = "float", stage = "both" },
    { name = "thin", type = "float" },
  },
}
