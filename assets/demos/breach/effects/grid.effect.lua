-- Cyberspace: any surface as a glowing grid.
return { fragment = "shaders/grid.frag" }
