-- Lighting in flat bands.
return {}
