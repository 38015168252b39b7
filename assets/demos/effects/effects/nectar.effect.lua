-- The blob: glossy, and lit from within.
return { fragment = "shaders/nectar.frag" }
