return { kind = "raw", vertex = "shaders/kiln/lines.vert", fragment = "shaders/kiln/lines.frag" }
