return {
  effect = "effects/marble",
  uniforms = { color = "#efe6dc", vein_color = "#8a8088", vein_spacing = 0.9, roughness = 0.6, fixed_to_world = 1 },
}
