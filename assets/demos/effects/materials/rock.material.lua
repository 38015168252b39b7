return { effect = "effects/lit", uniforms = { color = "#4a4660" } }
