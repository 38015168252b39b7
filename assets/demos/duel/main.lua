local arena = require("arena")
local controls = require("controls")

arena.build()
controls.bind()
kiln.sound.set_group_volume("music", 0.55)
kiln.scene.switch("scenes/title")
