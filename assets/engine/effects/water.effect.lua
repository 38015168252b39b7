-- Waves from layered sines and cosines. Give it a level mesh with a vertex every quarter of `wavelength` or closer.
return {
  vertex = "shaders/water/water.vert",
  fragment = "shaders/water/water.frag",
  bounds_margin = 1,
  uniforms = {
    { name = "wave_height", type = "float", stage = "both", default = 0.12 },
    { name = "wavelength", type = "float", stage = "both", default = 3 },
    { name = "wave_speed", type = "float", stage = "both", default = 1 },
    { name = "ripples", type = "float", default = 1 },
    { name = "color", type = "color", default = { 0.02, 0.2, 0.3 } },
    { name = "crest_color", type = "color", default = { 0.1, 0.55, 0.58 } },
    { name = "alpha", type = "float", default = 1 },
    { name = "zenith", type = "color", default = { 0.25, 0.48, 0.85 } },
    { name = "horizon", type = "color", default = { 0.75, 0.85, 0.95 } },
    { name = "reflectance", type = "float", default = 0.04 },
    { name = "mirror_map", type = "texture", define = "MIRROR" },
  },
}
