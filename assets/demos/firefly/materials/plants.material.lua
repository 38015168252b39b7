return { effect = "effects/land", uniforms = { sway = 0.14, thin = 0.8 } }
