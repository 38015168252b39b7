local game = require "game"

kiln.set_sky { zenith = "#3d7fd6", horizon = "#cfe6f7", ground = "#7db8ea" }
kiln.light.sun { direction = { -1, -2, -1 }, color = "#fff2dc", intensity = 0.8, shadows = true }
kiln.camera.perspective { position = { 0, 7.5, 14 }, look_at = { 0, -0.9, 0 }, fov = math.rad(45) }
kiln.spawn { mesh = "meshes/island" }

kiln.input.bind("jump", "Space PadA")
kiln.input.touch_button("jump", "Jump")

game.restart()

local function draw_hud()
  local label = { anchor = "top", y = 12, size = 20, background = "#10203899", radius = 8, padding = 8 }
  if #game.gems > 0 then
    kiln.hud.text(("%d gems left   %.1f s"):format(#game.gems, game.seconds), label)
  else
    kiln.hud.text(("All of them in %.1f s. Jump to play again."):format(game.seconds), label)
  end
end

function kiln.update(dt)
  game.update(dt)
  draw_hud()
end
