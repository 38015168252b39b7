-- Particles on the GPU. An emitter switches this on by itself.
return { assets = { "effects/kiln/particles_step", "effects/kiln/particles_squares" } }
