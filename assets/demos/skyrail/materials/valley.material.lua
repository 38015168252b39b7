return { effect = "effects/toon", uniforms = { color_map = "textures/valley.png" } }
