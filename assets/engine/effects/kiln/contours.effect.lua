return { kind = "raw", fragment = "shaders/kiln/contours.frag" }
