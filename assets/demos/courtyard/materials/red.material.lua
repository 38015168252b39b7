return { effect = "effects/lit", uniforms = { color = { 0.85, 0.16, 0.13 } } }
