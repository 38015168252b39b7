import type { KilnGameElement } from "../../../web/types/public.ts";
import { expect, test } from "../support/index.ts";
import { lua, PLAYGROUND } from "./console.ts";

type Holder = KilnGameElement & { tape: Blob; watched: Promise<unknown> };

// Where the box ends up depends on all that a replay must hold.
const GAME = `local box = kiln.spawn { mesh = "meshes/box" }
  function kiln.update()
    local width = kiln.view.get(1):size()
    box:move(kiln.input.axis("move_x") + kiln.random(0, 1), kiln.input.pointer() + width, kiln.settings.get("volume"))
    if kiln.input.pressed("jump") then kiln.save.set("jumps", kiln.save.get("jumps") + 1) end
    box:move(0, 0, kiln.save.get("jumps"))
  end`;

test("a play replays to the same hash at any display rate, size, seed and save", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND, { manualFrames: true, seed: 7 });
  await expect(game.evaluate((element) => element.recording())).rejects.toThrow(/not being recorded/);
  await lua(game, 'kiln.save.set("jumps", 5) kiln.settings.set("volume", 0.25)');
  await game.evaluate((element) => element.record());
  await lua(game, GAME);
  await game.click();
  await page.keyboard.down("KeyD");
  await game.step(7);
  await page.keyboard.press("Space");
  await page.mouse.move(30, 20);
  await game.step(10);
  const { steps, stateHash } = await game.stats();
  await game.evaluate(async (element) => {
    (element as Holder).tape = await element.recording();
    element.seed = "8";
    element.style.width = "100px";
  });
  await lua(game, 'kiln.save.set("jumps", 50) kiln.settings.set("volume", 1)');
  const stored = await page.evaluate(() => ({ ...localStorage }));

  const result = { steps, stateHash, matches: true };
  expect(await game.evaluate((element) => element.replay((element as Holder).tape))).toEqual(result);
  for (const hertz of [30, 144]) {
    await game.evaluate(async (element) => {
      (element as Holder).watched = element.replay((element as Holder).tape, { watch: true });
    });
    await expect.poll(() => game.evaluate((element) => element.paused)).toBe(false);
    await game.frames(hertz / 2, hertz);
    expect(await game.evaluate((element) => (element as Holder).watched)).toEqual(result);
    await game.pause();
  }
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
  await expect(game.evaluate((element) => element.replay(new Blob(["hello"])))).rejects.toThrow(/not a Kiln replay/);
});

test("physics and the step at which a scene's pack arrived replay too", async ({ kiln, page }) => {
  const game = await kiln.open(
    {
      "AssetsToBuild.lua": `return { assets = { "main.lua" }, features = { "physics" },
        packs = { yard = { "crate.mesh.lua" } } }`,
      "crate.mesh.lua": 'return require("kiln.shapes").box()',
      "main.lua": `local crate
        kiln.scene.define("yard", { pack = "yard",
          start = function()
            kiln.spawn { mesh = "crate", scale = { 20, 1, 20 }, body = {} }
            for y = 1, 4 do crate = kiln.spawn { mesh = "crate", position = { y / 5, y * 1.2, 0 }, body = { mass = 1 } } end
            kiln.send("started", kiln.steps())
          end,
          update = function() if kiln.input.pressed("KeyK") then crate:impulse(-2, -3, 1) end end })
        kiln.scene.switch("yard")`,
    },
    { attributes: { record: true } },
  );
  await game.click();
  await expect.poll(() => game.step(3).then(() => game.last("started"))).toBeGreaterThan(0);
  await game.step(20);
  await page.keyboard.press("KeyK");
  await game.step(60);
  const { steps, stateHash } = await game.stats();
  const result = await game.evaluate(async (element) => element.replay(await element.recording()));
  expect(result).toEqual({ steps, stateHash, matches: true });
  const [live, replayed] = await game.values("started");
  expect(replayed).toBe(live);
});
