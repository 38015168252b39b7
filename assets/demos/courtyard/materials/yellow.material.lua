return { effect = "effects/transparent", uniforms = { color = { 1, 0.85, 0.1 }, alpha = 0.3 } }
