--- A surface effect that knows the sky's colours, which daylight.lua keeps up to date.
return function(effect)
  effect.uniforms = effect.uniforms or {}
  for _, name in ipairs { "zenith", "horizon", "blush" } do
    table.insert(effect.uniforms, { name = name, type = "color" })
  end
  for _, name in ipairs { "night", "aurora" } do table.insert(effect.uniforms, { name = name, type = "float" }) end
  table.insert(effect.uniforms, { name = "sun", type = "vec3" })
  return effect
end
