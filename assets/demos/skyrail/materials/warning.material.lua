return { effect = "effects/field", uniforms = { stripes = 1 } }
