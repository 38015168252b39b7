return {
  kind = "raw",
  vertex = "shaders/kiln/particles_step.vert",
  fragment = "shaders/kiln/particles_step.frag",
  feedback = { "next_place", "next_look", "next_motion" },
}
