return { kind = "raw", fragment = "shaders/kiln/sky.frag" }
