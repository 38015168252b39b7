-- The measurements and colours that the meshes and the game share. The sea is at Y = 0.
return {
  floor = 1, -- its height
  floor_radius = 6.2,
  colonnade_radius = 5.4,
  column_height = 4.6,
  -- Columns stand this many radians apart, round the back of the floor.
  column_gap = math.pi / 8,
  heart = 4, -- the blob's height

  amber = { 1, 0.62, 0.25 },
  rose = { 1, 0.36, 0.42 },
  aqua = { 0.25, 0.9, 0.95 },
  violet = { 0.55, 0.45, 1 },
  zenith = { 0.02, 0.07, 0.2 },
  horizon = { 0.27, 0.3, 0.5 },
}
