return {
  title = "Skyrail",
  description = "Ride a swift down the river canyon, and bring down the wyrm that bars the way.",
  controls = {
    { "W A S D", "fly" },
    { "Space", "climb" },
    { "C or Shift", "dive" },
    { "Left click", "fire" },
    { "Right click", "blast, at close range" },
    { "P", "pause, with a free camera" },
    { "R", "restart" },
  },
  features = {
    "sky", "fog", "cel", "contours", "bloom", "point_lights",
    "physics", "hud", "debug", "wireframe", "settings", "replay",
  },
}
