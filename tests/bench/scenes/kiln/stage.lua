-- What the showcase and the game share. It returns the ground.
kiln.picture.set_antialiasing(false)
kiln.picture.set_tone_mapping(false)
kiln.picture.set_bloom {}
kiln.set_clear_color(0, 0, 0)
kiln.camera.fps { position = { 0, 1.2, 4 } }
kiln.light.ambient({ 0, 0, 0 }, { 0, 0, 0 })
kiln.light.sun { intensity = 0.35, shadows = true, shadow_size = 1024, shadow_distance = 12 }
kiln.light.point { position = { -1.5, 2.5, 1 }, intensity = 0.35, shadows = true, shadow_size = 256 }

local rig = kiln.spawn { model = "rig.glb", position = { 0, 1, 0 } }
rig:play("a")
-- The element holds sound back until the first click.
kiln.sound.play("tone.wav", { object = rig, loop = true })

return kiln.spawn { mesh = "meshes/box", position = { 0, -0.5, 0 }, scale = { 10, 1, 10 }, no_shadow = true }
