return { effect = "effects/beam", uniforms = { power = 9 } }
