-- With main.lua, this is the game that `kiln build MODEL` makes. "viewer.model" gives the model's name.
return {
    assets = { "main.lua" },
    controls = "Drag: turn; Wheel or pinch: zoom; Left, Right: change clip",
}
