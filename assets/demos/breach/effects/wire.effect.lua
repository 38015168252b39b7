-- Cables that sway more the lower they hang.
return { vertex = "shaders/wire.vert", fragment = "shaders/wire.frag", bounds_margin = 0.3 }
