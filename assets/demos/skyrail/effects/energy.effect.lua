return {
  fragment = "shaders/energy.frag",
  uniforms = { { name = "core", type = "color", default = "#fff6d0" } },
}
