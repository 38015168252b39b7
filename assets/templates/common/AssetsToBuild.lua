return {
  title = "Gem Run",
  description = "Collect every gem as fast as you can, and stay on the island.",
  controls = {
    { keys = "W A S D", action = "roll" },
    { keys = "Space", action = "jump" },
  },
  -- What the code names is found by itself. List here any assets whose names it puts together.
  assets = {},
  features = { "shadows", "sky", "hud" },
}
