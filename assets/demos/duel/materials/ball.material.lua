return { effect = "effects/unlit", uniforms = { glow = 3 } }
