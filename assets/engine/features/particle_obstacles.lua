-- Switched on by any emitter with a `bounce`.
return { requires = { "particles" } }
