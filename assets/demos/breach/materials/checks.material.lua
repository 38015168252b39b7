return { effect = "effects/checkered_marble", uniforms = { tile_size = 1.5, fixed_to_world = 1 } }
