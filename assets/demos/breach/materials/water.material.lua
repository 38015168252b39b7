return {
  effect = "effects/water",
  uniforms = {
    wave_height = 0.13,
    wavelength = 1.3,
    color = "#0a6f9c",
    crest_color = "#6ff0f0",
    zenith = "#16385c",
    horizon = "#3f8fc0",
  },
}
