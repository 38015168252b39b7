// Plays the courtyard with a real mouse and keyboard.
import { expect, type Game, test } from "./support/index.ts";

const COURTYARD = "assets/demos/courtyard";

async function where(game: Game): Promise<Record<"camera" | "facing" | "guard" | "house", number[]>> {
  await game.send("where");
  await game.step();
  return game.last("where");
}

/** Holds a key for half a second of the game. */
async function hold(game: Game, key: string) {
  const before = await where(game);
  await game.page.keyboard.down(key);
  await game.step(30);
  await game.page.keyboard.up(key);
  const after = await where(game);
  const shift = (who: "camera" | "guard") => after[who].map((value, axis) => value - before[who][axis]);
  return { before, after, camera: shift("camera"), guard: shift("guard") };
}

const heading = ([x, , z]: number[]) => Math.atan2(-x, -z);

test("a visitor clicks, looks round, walks and sends the guard about", async ({ kiln, page }) => {
  const game = await kiln.open(COURTYARD, { width: 128, height: 72 });
  const start = await game.picture();
  expect(
    start.count(([r, g, b]) => r > 2 * g && r > 2 * b),
    "the red box",
  ).toBeGreaterThan(20);
  expect(
    start.count(([r, g, b]) => g > 1.7 * r && g > 1.7 * b),
    "the green box",
  ).toBeGreaterThan(10);

  await game.click();
  await expect.poll(() => game.evaluate((element) => element.shadowRoot?.pointerLockElement != null)).toBe(true);
  const first = await where(game);
  await page.mouse.move(104, 36, { steps: 4 });
  await expect.poll(async () => heading((await where(game)).facing)).toBeLessThan(heading(first.facing) - 0.05);

  const yaw = heading((await where(game)).facing);
  const [ahead, right] = [
    [-Math.sin(yaw), 0, -Math.cos(yaw)],
    [Math.cos(yaw), 0, -Math.sin(yaw)],
  ];
  const times = (vector: number[], metres: number) => vector.map((value) => expect.closeTo(value * metres, 2));
  for (const [key, way, metres] of [
    ["w", ahead, 2],
    ["s", ahead, -2],
    ["d", right, 2],
    ["a", right, -2],
    ["Space", [0, 1, 0], 2],
    ["z", [0, 1, 0], -2],
  ] as const)
    expect((await hold(game, key)).camera, key).toEqual(times([...way], metres));
  for (const [key, angle] of [
    ["q", 1],
    ["e", -1],
  ] as const) {
    const { before, after } = await hold(game, key);
    expect(heading(after.facing) - heading(before.facing), key).toBeCloseTo(angle, 2);
  }

  for (const [key, way, metres] of [
    ["ArrowRight", right, 1.2],
    ["ArrowDown", ahead, -1.2],
    ["ArrowLeft", right, -1.2],
    ["ArrowUp", ahead, 1.2],
  ] as const)
    expect((await hold(game, key)).guard, key).toEqual(times([...way], metres));
  for (const [key, side] of [
    ["c", -1],
    ["x", 1],
  ] as const) {
    const [from, to] = Object.values(await hold(game, key))
      .slice(0, 2)
      .map((state) => {
        const { guard, house } = state as Awaited<ReturnType<typeof where>>;
        const [x, z] = [guard[0] - house[0], guard[2] - house[2]];
        return { radius: Math.hypot(x, z), angle: Math.atan2(x, z) };
      });
    expect(to.radius, key).toBeCloseTo(from.radius, 2);
    expect((to.angle - from.angle) * from.radius, key).toBeCloseTo(side * 1.2, 2);
  }
  expect((await game.picture()).differences(start, 8)).toBeGreaterThan(1000);
});

const MOVING = {
  "main.lua": `
    kiln.set_step_rate(15)
    kiln.set_clear_color(0, 0, 0)
    kiln.camera.fps { position = { 0, 0, 10 } }
    local box = kiln.spawn { mesh = "meshes/box", material = "effects/unlit", position = { -4, 0, 0 }, velocity = { 20, 0, 0 } }
    function kiln.update()
      box:rotate(1, 0, 0, kiln.random(0, 0.001))
      kiln.spawn { position = { math.random(), 0, 0 }, velocity = { 0, 1, 0 } }
    end`,
};

const middleOfWhite = async (game: Game) => {
  const places = (await game.picture()).where(([red]) => red > 187);
  return places.reduce((sum, [x]) => sum + x, 0) / places.length;
};

test("the simulation is the same at 30, 60 and 144 Hz", async ({ kiln }) => {
  const states = [];
  for (const hertz of [30, 60, 144]) {
    const game = await kiln.open(MOVING, { manualFrames: true, width: 32, height: 18 });
    await game.click();
    await game.page.keyboard.down("w");
    // To halfway through the sixteenth step.
    await game.frames(Math.round(hertz * (15.5 / 15)), hertz);
    const { steps, stateHash } = await game.stats();
    await game.page.keyboard.up("w");
    states.push({ steps, stateHash });
  }
  expect(states).toEqual([0, 1, 2].map(() => ({ steps: 15, stateHash: states[0].stateHash })));
});

test("between the steps of a 15 Hz game, things glide and the mouse looks", async ({ kiln, page }) => {
  const game = await kiln.open(MOVING, { manualFrames: true, width: 320, height: 180 });
  await game.click();
  await expect.poll(() => game.evaluate((element) => element.shadowRoot?.pointerLockElement != null)).toBe(true);
  await game.frames(21, 144);
  const { steps } = await game.stats();
  const places = [];
  for (let frame = 0; frame < 4; frame++) {
    places.push(await middleOfWhite(game));
    await game.frames(1, 144);
  }
  // 20 m/s, 10 m away, under a 60 degree lens.
  const perFrame = ((20 / 144) * 90) / Math.tan(Math.PI / 6) / 10;
  for (let frame = 1; frame < 4; frame++)
    expect(Math.abs(places[frame] - places[frame - 1] - perFrame)).toBeLessThan(0.8);

  const before = await middleOfWhite(game);
  await page.mouse.move(260, 90, { steps: 4 });
  await game.frames(1, 144);
  expect(await middleOfWhite(game)).toBeLessThan(before - 10);
  expect((await game.stats()).steps).toBe(steps);
});
