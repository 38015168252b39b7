-- Lines of code that scroll up a screen.
return { fragment = "shaders/screen.frag" }
