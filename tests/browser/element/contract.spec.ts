// The element's methods and events, and what the host does behind them.
import { expect, Picture, test } from "../support/index.ts";
import {
  embed,
  expectRunning,
  expectScene,
  GREEN,
  GUEST,
  guestPack,
  ORANGE,
  RELEASE,
  report,
  script,
  serveGuest,
} from "./fixture.ts";

test("a paused game draws step 0 in a worker, steps, captures and counts", async ({ kiln, page }) => {
  const game = await kiln.open(GUEST, RELEASE);
  expect(page.workers()).toHaveLength(1);
  const first = await game.stats();
  expect(first).toMatchObject({ steps: 0, frames: 1, objects: 4, stateHash: expect.stringMatching(/^[0-9a-f]{16}$/) });
  expect(first.triangles).toBeGreaterThanOrEqual(36);
  expect(first.memoryBytes).toBeGreaterThan(first.heapBytes);
  expectScene(await game.picture());
  expectScene(new Picture(await game.element.screenshot()));

  await game.step(25);
  const later = await game.stats();
  expect(later).toMatchObject({ steps: 25, shaderCompiles: first.shaderCompiles });
  expect(later.stateHash).not.toBe(first.stateHash);
  await expect(game.step(-1)).rejects.toThrow("whole number");

  const progress = (await game.events<{ fraction: number }>("kiln-progress")).map(({ fraction }) => fraction);
  expect(progress.length).toBeGreaterThan(2);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test("the seed decides the game, and load starts it afresh", async ({ kiln }) => {
  const game = await kiln.open(GUEST, RELEASE);
  for (const seed of ["1", "monday"])
    await game.evaluate((element, seed) => Object.assign(element, { seed }).load(), seed);
  const [first, again, other] = await game.values("random");
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test("the page and the game talk", async ({ kiln, page }) => {
  await kiln.show(script(await serveGuest(kiln)) + embed(await serveGuest(kiln)));
  const game = kiln.game();
  const values = [1.5, -0.1, true, false, 'naïve 火 "\\\n', { list: [1, 2, { deep: "yes" }], on: true }, null];
  // Nothing is loaded yet, so these wait.
  for (const value of values) await game.send("echo", value);
  await game.step(0);
  expect(await game.values("echo")).toEqual([]);
  await game.send("print", "hello");
  const printed = page.waitForEvent("console", (message) => message.text() === "hello");
  await game.step();
  expect(await game.values("echo")).toEqual(values);
  expect(await game.logs()).toEqual(["hello"]);
  await printed;
  await expect(game.send("echo", "x".repeat(200_000))).rejects.toThrow("at most");
});

test("the simulation is the same at 30, 60 and 144 Hz, and a cap only drops frames", async ({ kiln }) => {
  const game = await kiln.open(GUEST, { ...RELEASE, manualFrames: true, width: 32, height: 18 });
  await game.step(40);
  const stepped = (await game.stats()).stateHash;
  for (const hertz of [30, 60, 144]) {
    await game.evaluate((element) => element.load());
    await game.frames(hertz / 2, hertz);
    const { steps } = await game.stats();
    expect(Math.abs(steps - 30)).toBeLessThanOrEqual(1);
    await game.step(40 - steps);
    expect((await game.stats()).stateHash).toBe(stepped);
  }

  await game.send("setting", { name: "frame_cap", value: 36 });
  await game.step();
  const before = await game.stats();
  await game.frames(72, 144);
  const after = await game.stats();
  expect(Math.abs(after.frames - before.frames - 18)).toBeLessThanOrEqual(1);
  expect(Math.abs(after.steps - before.steps - 30)).toBeLessThanOrEqual(1);
});

test.describe("on a dense display", () => {
  test.use({ deviceScaleFactor: 1.5 });

  test("the canvas follows the element, the pixel ratio and the render scale", async ({ kiln }) => {
    const game = await kiln.open(GUEST, RELEASE);
    expect(await game.picture()).toMatchObject({ width: 240, height: 135 });
    await game.evaluate((element) => Object.assign(element.style, { width: "200px", height: "100px" }) && 0);
    expect(await game.picture()).toMatchObject({ width: 300, height: 150 });
    await game.send("setting", { name: "render_scale", value: 0.5 });
    await game.step();
    const picture = await game.picture();
    expect(picture).toMatchObject({ width: 150, height: 75 });
    expectScene(picture);
    await game.evaluate((element) => Object.assign(element.style, { display: "none" }) && 0);
    await game.step();
    expectScene(await game.picture());
  });
});

test("a deferred pack is fetched on request, and step waits for it", async ({ kiln }) => {
  const game = await kiln.open(GUEST, RELEASE);
  const packs = () => kiln.site.requests.filter((path) => path.endsWith(".kiln"));
  await game.step(2);
  expect(packs()).toHaveLength(1);
  await game.send("more");
  await game.step(5);
  expect(packs()).toHaveLength(2);
  expect(await game.values("arrived")).toEqual([4]);
  expect((await game.picture()).at()).toBeColor(GREEN);
});

test("a lost context comes back with the same state and picture, even if the browser never restores it", async ({
  kiln,
}) => {
  const game = await kiln.open(GUEST, RELEASE);
  await game.send("more");
  await game.step(10);
  const picture = await game.picture();
  const { stateHash, glObjects, heapBytes } = await game.stats();
  for (const restore of [true, true, false]) {
    await game.loseContext({ restore });
    expect((await game.picture()).differences(picture)).toBe(0);
    const now = await game.stats();
    expect(now).toMatchObject({ stateHash, contexts: 1 });
    expect(now.glObjects).toBeLessThanOrEqual(glObjects);
    expect(now.heapBytes).toBeLessThanOrEqual(heapBytes + 4096);
  }
  expect(new Picture(await game.element.screenshot()).at()).toBeColor(GREEN);
  expect((await report(game)).step).toBe(11);

  await game.play();
  await game.loseContext();
  await expectRunning(game);
  expect(new Picture(await game.element.screenshot()).at()).toBeColor(GREEN);
});

test("remount swaps assets into a game that keeps its state", async ({ kiln }) => {
  const game = await kiln.open(GUEST, RELEASE);
  await game.step(7);
  expect((await game.picture()).at()).toBeColor(ORANGE);
  const edited = await guestPack({ "orange.png": GUEST["later/green.png"] });
  const path = `${await serveGuest(kiln)}game.kiln`;

  kiln.allow(/game.kiln is damaged/);
  kiln.site.put(path, "half a file");
  await expect(game.evaluate((element) => element.remount())).rejects.toThrow("game.kiln is damaged");
  await expect(game.element.getByRole("alert")).toBeVisible();

  kiln.site.put(path, edited);
  await game.evaluate((element) => element.remount());
  await expect(game.element.getByRole("alert")).toBeHidden();
  expect((await game.picture()).at()).toBeColor(GREEN);
  expect((await game.stats()).steps).toBe(7);
});
