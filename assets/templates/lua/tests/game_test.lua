local game = require "game"
local test = require "kiln.test"

test("rolling into a gem collects it", function()
  test.equal(#game.gems, 8)
  test.hold("move_x", 1)
  test.step(60)
  test.equal(#game.gems, 7)
end)

test("a ball that falls off comes back", function()
  test.hold("move_x", 1)
  test.step_until(function()
    local _, y = game.ball:position()
    return y < 0
  end)
  test.release "move_x"
  test.step(90)
  test.near(game.ball:position(), 0)
end)
