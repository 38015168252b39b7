return { effect = "effects/marble", uniforms = { vein_spacing = 1.3, vein_color = "#8a8580", fixed_to_world = 1 } }
