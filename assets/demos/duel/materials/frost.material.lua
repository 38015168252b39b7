return require("materials.coat")("textures/frost.png", "#30ffe0")
