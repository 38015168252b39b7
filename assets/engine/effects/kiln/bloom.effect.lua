return { kind = "raw", fragment = "shaders/kiln/bloom.frag" }
