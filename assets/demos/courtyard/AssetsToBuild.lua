return {
  title = "Courtyard",
  description = "Walk round a small courtyard at the end of the day, and send its guard on his rounds.",
  controls = {
    { "Mouse", "look" },
    { "W A S D", "walk" },
    { "Space", "up" },
    { "Z", "down" },
    { "Q E", "turn" },
    { "Arrows", "move the guard" },
    { "C X", "walk him round the house" },
  },
  assets = { "main.lua" },
  features = { "sky", "fog", "shadows", "hdr" },
}
