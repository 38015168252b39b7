return { effect = "effects/land", uniforms = { mirrored = 1 } }
