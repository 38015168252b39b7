return {
  effect = "effects/lit",
  uniforms = { color = "#ffc83d", emissive = "#7a4a00", specular = "#ffffff", shininess = 60 },
}
