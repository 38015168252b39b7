-- The material of a chimera, given the palette that art/chimera.py wrote for it.
return function(palette, eyes)
  return {
    effect = "effects/lit",
    uniforms = {
      color_map = { path = palette, filter = "nearest" },
      emissive_map = { path = "textures/eyes.png", filter = "nearest" },
      emissive = eyes,
      emissive_strength = 1.5,
    },
  }
end
