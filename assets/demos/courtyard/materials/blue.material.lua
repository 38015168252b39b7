return { effect = "effects/transparent", uniforms = { color = { 0.15, 0.35, 1 }, alpha = 0.7 } }
