return { effect = "effects/toon", uniforms = { rim = 0.25 } }
