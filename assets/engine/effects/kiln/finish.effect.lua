return { kind = "raw", fragment = "shaders/kiln/finish.frag" }
