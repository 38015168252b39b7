local plan = require("plan")

--- The sea's material, with or without a picture to reflect.
return function(mirror_map)
  return {
    effect = "effects/water",
    uniforms = {
      wave_height = 0.1,
      wavelength = 4.5,
      wave_speed = 0.9,
      ripples = 0.8,
      color = "#06283c",
      crest_color = "#0c5464",
      zenith = plan.zenith,
      horizon = plan.horizon,
      reflectance = 0.25,
      mirror_map = mirror_map,
    },
  }
end
