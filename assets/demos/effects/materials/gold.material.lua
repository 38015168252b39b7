return { effect = "effects/pbr", uniforms = { color = "#ffc873", metallic = 1, roughness = 0.34 } }
