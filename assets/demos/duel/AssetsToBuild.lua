return {
  title = "Duel",
  description = "Two chimeras fight in split screen on a peak above the clouds. Bring a friend, or take on the bot.",
  controls = {
    { "W A S D", "Ember runs" },
    { "F G H", "maul, spit fire, guard" },
    { "Arrows", "Frost runs" },
    { "J K L", "maul, spit ice, guard" },
    { "V", "next layout" },
    { "R", "restart" },
  },
  features = { "sky", "fog", "shadows", "point_lights", "bloom", "hud" },
}
