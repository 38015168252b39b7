return { effect = "effects/unlit", uniforms = { glow = 0.9 } }
