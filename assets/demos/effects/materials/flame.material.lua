return { effect = "effects/unlit", uniforms = { glow = 1.6 } }
