-- Polished stone whose veins run through the object, so it needs no UVs.
return require("effects.kiln.marble")()
