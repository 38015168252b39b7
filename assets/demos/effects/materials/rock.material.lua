return { effect = "effects/lit", uniforms = { color = "#3a3550" } }
