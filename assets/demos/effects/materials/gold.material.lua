return {
  effect = "effects/pbr",
  uniforms = { color = "#ffc873", metallic = 1, roughness = 0.42, emissive = "#38220a" },
}
