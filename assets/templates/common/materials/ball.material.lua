return {
  effect = "effects/lit",
  uniforms = { color = "#f2564b", specular = "#999999", shininess = 40 },
}
