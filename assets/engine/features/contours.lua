-- Black outlines.
return { assets = { "effects/kiln/contours" } }
