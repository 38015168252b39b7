return {
  effect = "effects/marble",
  uniforms = { color = "#efe6dc", vein_color = "#6b6270", vein_spacing = 0.9, roughness = 0.35, fixed_to_world = 1 },
}
