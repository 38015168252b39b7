local cue = require("cue")

kiln.input.bind("fire", "MouseLeft Space PadRightTrigger PadA")
kiln.input.bind("cue", "KeyV PadY")
kiln.input.bind("restart", "KeyR PadBack")
kiln.input.bind_axis("turn", "KeyA ArrowLeft LeftStickLeft", "KeyD ArrowRight LeftStickRight")
kiln.input.touch_sticks(false, false)
kiln.picture.set_bloom { strength = 0.55, threshold = 1 }

-- Made before the first scene, so every scene has it.
require("scenery").build()
require("targets").build_plinths()
kiln.scene.switch("scenes/title")

function kiln.update()
  if kiln.input.pressed("cue") then cue.toggle() end
end
