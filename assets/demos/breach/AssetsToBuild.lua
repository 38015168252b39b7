return {
  title = "Breach",
  description = "Crawl in, hack the door from cyberspace, slip past the lasers and the drone, and shut down the AI.",
  controls = require("controls").list,
  assets = { "main.lua" },
  features = { "physics", "hud", "point_lights", "point_shadows", "fog", "bloom", "blobs" },
}
