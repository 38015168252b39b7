return require("art.effect") { fragment = "shaders/sky.frag", render_states = { face_culling = false } }
