return {
  effect = "effects/lit",
  uniforms = {
    color_map = "textures/masonry.png",
    normal_map = "textures/masonry_normal.png",
    specular = "#808080",
    shininess = 40,
  },
}
