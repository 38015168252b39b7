return {
  title = "Firefly",
  description = "Find a firefly by its buzz to bring up the sun, then take a bow to the morning's targets.",
  controls = {
    { "Mouse", "point at the buzz, aim" },
    { "A D", "turn" },
    { "Click", "draw and shoot" },
    { "V", "show the sound" },
    { "R", "restart" },
  },
  assets = { "scenes/*.lua" },
  features = { "hud", "shadows", "point_lights", "bloom", "physics" },
}
