import { expect, test } from "../support/index.ts";
import { lua, PLAYGROUND } from "./console.ts";

const READ = 'local s = kiln.settings return { s.get("brightness"), s.get("music_volume"), kiln.save.get("best", 0) }';

test("choices and the save persist, for that game alone", async ({ kiln }) => {
  const game = await kiln.open(PLAYGROUND);
  expect(await lua(game, READ)).toEqual([1.5, 0.5, 0]);
  await lua(
    game,
    `kiln.settings.set("brightness", 9) kiln.settings.set("render_scale", 0.5) kiln.save.set("best", 12)
    kiln.save.set("étagère", { 1, 2.5, [7] = "a\\0\\255\\n", deep = { no = false, far = -math.huge } })`,
  );
  await game.evaluate((element) => element.load());
  expect(await lua(game, READ)).toEqual([4, 0.5, 12]);
  expect((await game.picture()).width).toBe(80);
  const same = `local t = kiln.save.get("étagère")
    return { t[1], t[2], t[7] == "a\\0\\255\\n", t.deep.no, t.deep.far == -math.huge }`;
  expect(await lua(game, same)).toEqual([1, 2.5, true, false, true]);

  const reloadAs = (name: string) =>
    game.evaluate((element, name) => {
      element.setAttribute("storage", name);
      return element.load();
    }, name);
  await reloadAs("another");
  expect(await lua(game, READ)).toEqual([1.5, 0.5, 0]);
  await reloadAs("");
  await lua(game, "kiln.settings.reset() kiln.save.clear()");
  expect(await game.evaluate(() => localStorage.length)).toBe(0);
});

test("blocked storage does not break the game, and fullscreen follows its setting", async ({ kiln, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  const game = await kiln.open(PLAYGROUND);
  await lua(game, 'kiln.settings.set("brightness", 2) kiln.save.set("best", 3) kiln.settings.set_fullscreen(true)');
  expect(await lua(game, READ)).toEqual([2, 0.5, 3]);
  await game.click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => lua(game, "return kiln.settings.fullscreen()")).toBe(false);
});

test("in full storage a change lasts for the visit, and what was stored stays", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND);
  await lua(game, 'kiln.save.set("best", 3)');
  await page.evaluate(() => {
    for (let size = 1 << 22, item = 0; size; item++)
      try {
        localStorage.setItem(`${item}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await lua(game, 'kiln.settings.set("brightness", 2) kiln.save.set("best", ("far too long"):rep(9))');
  expect(await lua(game, READ)).toEqual([2, 0.5, "far too long".repeat(9)]);
  await game.evaluate((element) => element.load());
  expect(await lua(game, READ)).toEqual([1.5, 0.5, 3]);
});

test("the cap, scale and resolution of settings.ini hold until the game changes them", async ({ kiln }) => {
  const files = {
    "main.lua": "function kiln.on_message(_, source) load(source)() end",
    "settings.ini": "frame_cap = 5\nrender_scale = 50%\nresolution = 48x32",
  };
  const game = await kiln.open(files, { manualFrames: true });
  const aSecond = async (source: string) => {
    await lua(game, source);
    const before = await game.stats();
    await game.frames(60, 60);
    await game.pause();
    const [after, picture] = [await game.stats(), await game.picture()];
    return [picture.width, picture.height, after.frames - before.frames, after.steps - before.steps];
  };
  const about = (count: number) => expect.closeTo(count, -0.5);
  expect(await aSecond("")).toEqual([48, 32, about(5), about(60)]);
  expect(await aSecond('kiln.settings.set_resolution(0, 0) kiln.settings.set("frame_cap", 20)')).toEqual([
    80,
    45,
    about(20),
    about(60),
  ]);
  expect(await aSecond("kiln.settings.reset()")).toEqual([48, 32, about(5), about(60)]);
});

test("a wrong settings.ini is named with its line", async ({ kiln }) => {
  const build = (ini: string) => kiln.serve({ "main.lua": "", "settings.ini": ini });
  await expect(build("\ufeffVolume =\u00a00,5\r\nbrigtness = 1\r\n")).rejects.toThrow(/settings.ini.*2.*"brightness"/);
  await expect(build("[a]\nresolution = 640 x 360 # wide\nvolume = 80")).rejects.toThrow(/3: volume must be/);
});
