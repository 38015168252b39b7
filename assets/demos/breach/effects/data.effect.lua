-- A cube of data, for `meshes/box`.
return { fragment = "shaders/data.frag", uniforms = { { name = "fill", type = "float", default = 1 } } }
