return { effect = "effects/lit", uniforms = { color = { 0.2, 0.66, 0.25 } } }
