-- What plain and checkered marble share.
return function()
  return {
    vertex = "shaders/marble/marble.vert",
    fragment = "shaders/marble/marble.frag",
    uniforms = {
      { name = "color", type = "color", default = { 0.93, 0.91, 0.88 } },
      { name = "vein_color", type = "color", default = { 0.3, 0.31, 0.36 } },
      { name = "vein_spacing", type = "float", default = 0.7 },
      { name = "turbulence", type = "float", default = 1.6 },
      { name = "roughness", type = "float", default = 0.25 },
      { name = "fixed_to_world", type = "float", stage = "vertex", default = 0 },
    },
  }
end
