return {
  title = "Firefly",
  description = "Find a firefly by its buzz to bring up the sun, then shoot arrows at the morning's targets.",
  controls = {
    { "Mouse", "point at the buzz, aim" },
    { "A D", "turn" },
    { "Click", "draw and shoot" },
    { "V", "visual cue" },
    { "R", "restart" },
  },
  assets = { "scenes/*.lua" },
  features = { "hud", "shadows", "point_lights", "bloom", "physics" },
}
