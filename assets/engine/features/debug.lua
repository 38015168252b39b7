return { assets = { "effects/kiln/lines" }, requires = { "hud" } }
