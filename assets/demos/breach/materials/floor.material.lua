return {
  effect = "effects/lit",
  uniforms = {
    color_map = "textures/floor.dds",
    normal_map = "textures/floor_normal.png",
    specular = "#8a8a8a",
    shininess = 40,
  },
}
