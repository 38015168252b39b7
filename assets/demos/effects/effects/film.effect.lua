-- A post pass: dark corners, a fringe of colour as from a simple lens, and cool shadows.
return {
  kind = "post",
  fragment = "shaders/film.frag",
  uniforms = {
    { name = "vignette", type = "float", default = 1.1 },
    { name = "fringe", type = "float", default = 0.005 },
    { name = "shadow_color", type = "color", default = { 0.02, 0.05, 0.1 } },
  },
}
