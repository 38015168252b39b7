-- Switched on by any emitter with a `mesh`.
return { requires = { "particles" }, assets = { "effects/kiln/particles_meshes" } }
