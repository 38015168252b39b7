import { expect, test } from "./support/index.ts";

// Seen from the front at 10 pixels a metre, with the origin in the middle of the picture.
const MAIN = `
  kiln.camera.orthographic { position = { 0, 0, 10 }, height = 9 }
  kiln.set_clear_color(0, 0, 0)
  kiln.picture.set_antialiasing(false)
  local floor = kiln.spawn { position = { 0, -2.55, 0 }, body = { size = { 14, 1, 4 } } }
  local crate = kiln.spawn { mesh = "meshes/box", position = { 0.05, 1, 0 }, scale = { 2, 2, 2 }, body = { mass = 1 } }
  local ball = kiln.spawn { mesh = "meshes/sphere", position = { 4, 1, 0 }, body = { mass = 1 } }
  local pair = kiln.spawn { position = { -4, 0, 0 }, body = { mass = 1, parts = {
    { size = { 1, 1, 1 }, offset = { -1, 0, 0 } }, { shape = "hull", mesh = "meshes/cylinder", offset = { 1, 0, 0 } } } } }
  local hero = kiln.character.spawn { position = { 6, 0, 0 } }
  local landed = {}
  function kiln.on_enter(a, b, contact) landed[a] = b == floor and contact.normal.y > 0.99 end
  function kiln.on_message(name)
    if name == "draw" then
      crate:set_visible(false)
      kiln.physics.draw(true)
      return
    end
    local hit = kiln.view.get(1):pick(80, 55)
    local _, crate_height = crate:position()
    local _, ball_height = ball:position()
    kiln.send("report", {
      landed = landed[crate] and landed[ball] and landed[pair] and landed[hero],
      heights = { crate_height, ball_height }, kind = crate:body_kind(), asleep = crate:asleep(),
      picked = hit.object == crate, front = hit.point.z, touching = #floor:touching(),
      missed = kiln.physics.raycast(0, 5, 0, 0, 1, 0, 10) == nil, stands = hero:ground() == floor,
    })
  end`;

test("Lua drops bodies, hears them land, picks one and draws their shapes", async ({ kiln }) => {
  const game = await kiln.open({ "main.lua": MAIN }, { features: ["physics", "debug"], width: 160, height: 90 });
  await game.step(240);
  await game.send("report", true);
  await game.step();
  expect((await game.messages())[0].value).toEqual({
    landed: true,
    heights: [expect.closeTo(-1.05, 1), expect.closeTo(-1.55, 1)],
    kind: "dynamic",
    asleep: true,
    picked: true,
    front: expect.closeTo(1, 1),
    touching: 4,
    missed: true,
    stands: true,
  });

  await game.send("draw", true);
  await game.step();
  const picture = await game.picture();
  expect(picture.at(80, 45)).toBeColor([0, 102, 255], 3); // the sleeping crate's top edge
  expect(picture.at(80, 55)).toBeColor([0, 0, 0], 3);
  expect(picture.at(80, 75)).toBeColor([255, 255, 255], 3); // the floor's lower edge
});
