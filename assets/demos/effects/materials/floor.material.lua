return {
  effect = "effects/checkered_marble",
  uniforms = {
    color = "#e8ddd0",
    vein_color = "#7a6a66",
    second_color = "#16303a",
    second_vein_color = "#9fb8b0",
    tile_size = 1.1,
    roughness = 0.3,
  },
}
