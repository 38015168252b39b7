return { kind = "raw", vertex = "shaders/kiln/hud.vert", fragment = "shaders/kiln/hud.frag" }
