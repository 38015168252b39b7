kiln.picture.set_antialiasing(false)
kiln.set_clear_color(0, 0, 0)
kiln.camera.perspective { position = { 0, 0, 2.5 } }
kiln.spawn { mesh = "meshes/box", material = "materials/checker", angular_velocity = { 0.5, 1, 0 } }
