-- The skin of the AI.
return { fragment = "shaders/mind.frag", uniforms = { { name = "life", type = "float", default = 1 } } }
