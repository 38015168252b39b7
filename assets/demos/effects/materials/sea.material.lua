return require("materials.sea")()
