return { kind = "raw", vertex = "shaders/kiln/particles.vert", fragment = "shaders/kiln/particles.frag" }
