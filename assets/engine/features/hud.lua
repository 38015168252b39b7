return { assets = { "effects/kiln/hud", "fonts/default.ttf" } }
