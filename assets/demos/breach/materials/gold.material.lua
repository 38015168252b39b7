return { effect = "effects/lit", uniforms = { specular = "#fff0b0", shininess = 12, emissive = "#5a3a08" } }
