-- The game puts a picture of its own in place of this map.
return require("materials.sea")("textures/particles/dot.png")
