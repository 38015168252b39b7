-- Light in the air, with bands that run through it: lasers, sensors and the firewall.
return {
  fragment = "shaders/beam.frag",
  render_states = { additive = true, alpha_transparency = true, depth_writing = false, face_culling = false },
  uniforms = { { name = "power", type = "float", default = 1 } },
}
