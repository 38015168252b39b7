-- Switched on by any emitter with a `stretch`.
return { requires = { "particles" } }
