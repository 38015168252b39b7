-- A point light's shadows.
return { requires = { "point_lights" } }
