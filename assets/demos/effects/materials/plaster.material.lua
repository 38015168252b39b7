-- Stands in for the marble when that is switched off.
return { effect = "effects/lit", uniforms = { color = "#d8d0c8" } }
