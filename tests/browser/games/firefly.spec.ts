// A bot plays firefly with the mouse: it turns to the buzz, wastes a quiver, and then shoots every target.
import { expect, type Game, test } from "../support/index.ts";
import { expectSmallDownload, saveReplay } from "./support.ts";

interface State {
  stage: "title" | "night" | "dawn" | "morning" | "won" | "lost";
  cue: boolean;
  eyes: number[];
  facing: number[];
  found: number;
  hiding: boolean;
  buzz: number[];
  brightness: number;
  arrows: number;
  pieces: number;
  targets: { position: number[]; velocity: number[] }[];
}

const RADIANS_PER_PIXEL = 0.0022;
const ARROW_SPEED = 42;
const SECONDS_TO_DRAW = 0.35;

/** Lets time pass, and gives the state at its end. */
async function wait(game: Game, seconds = 0): Promise<State> {
  await game.evaluate((element, seconds) => {
    element.send("state", seconds);
    return element.step(Math.ceil(seconds * 60) + 2);
  }, seconds);
  return game.last("state");
}

const bearing = ([x, , z]: number[]) => Math.atan2(x, -z);
const elevation = ([x, y, z]: number[]) => Math.atan2(y, Math.hypot(x, z));
const wrap = (angle: number) => Math.atan2(Math.sin(angle), Math.cos(angle));
const locked = (game: Game) => game.evaluate((element) => element.shadowRoot?.pointerLockElement != null);

/** Moves the locked mouse, in strokes that a hand could make, until the player faces a point. */
function pointAt(game: Game, { eyes, facing }: State, point: number[]) {
  const way = point.map((value, axis) => value - eyes[axis]);
  const angles = [wrap(bearing(way) - bearing(facing)), elevation(facing) - elevation(way)];
  return game.evaluate(
    (element, left) => {
      while (left.some(Boolean)) {
        const [movementX, movementY] = left.map((pixels) => Math.max(-100, Math.min(100, pixels)));
        const stroke = new PointerEvent("pointermove", { pointerType: "mouse", movementX, movementY, bubbles: true });
        element.shadowRoot?.pointerLockElement?.dispatchEvent(stroke);
        left = [left[0] - movementX, left[1] - movementY];
      }
    },
    angles.map((angle) => Math.round(angle / RADIANS_PER_PIXEL)),
  );
}

/** Chooses the button that has the focus, and waits for the game to take the mouse. */
async function confirm(game: Game) {
  await game.page.keyboard.press("Enter");
  await game.step(2);
  await expect.poll(() => locked(game)).toBe(true);
}

async function shootAt(game: Game, state: State, point: number[], seconds: number) {
  await pointAt(game, state, point);
  await game.page.keyboard.press("Space");
  return wait(game, seconds);
}

/** Where to aim, allowing for the target's drift and the arrow's fall. */
function lead({ eyes, targets: [{ position, velocity }] }: State) {
  const flight = Math.hypot(...position.map((value, axis) => value - eyes[axis])) / ARROW_SPEED;
  const point = position.map((value, axis) => value + velocity[axis] * (flight + SECONDS_TO_DRAW));
  point[1] += (9.81 * flight ** 2) / 2;
  return point;
}

/** The share of the picture that is dark. */
const darkness = async (game: Game) => (await game.picture()).count(([r, g, b]) => r + g + b < 240) / (160 * 90);

test("a bot finds the firefly four times, runs out of arrows, then wins and restarts", async ({ kiln, page }) => {
  const game = await kiln.open("assets/demos/firefly", { attributes: { record: true } });
  await game.click({ x: 5, y: 45 });
  expect((await wait(game)).stage).toBe("title");
  const { shaderCompiles } = await game.stats();
  await confirm(game);

  // Left alone, it circles unseen at a steady distance, rising and falling.
  const first = await wait(game, 2.2);
  const { objects } = await game.stats();
  expect(await darkness(game)).toBeGreaterThan(0.7);
  let state = await wait(game, 0.5);
  expect(state).toMatchObject({ stage: "night", found: 0, hiding: true, brightness: 0, cue: false });
  for (const { buzz } of [first, state]) expect(Math.hypot(buzz[0], buzz[2])).toBeCloseTo(4, 3);
  expect(wrap(bearing(state.buzz) - bearing(first.buzz))).toBeCloseTo(0.055, 2);
  expect(Math.abs(state.buzz[1] - first.buzz[1])).toBeGreaterThan(0.05);

  await page.keyboard.press("v");
  expect(await wait(game)).toMatchObject({ cue: true, brightness: 1 });
  await page.keyboard.press("v");

  for (let found = 0; found < 4; found++) {
    expect(state).toMatchObject({ found, hiding: true });
    for (let turns = 0; state.hiding && turns < 8; turns++) {
      await pointAt(game, state, state.buzz);
      state = await wait(game, 0.4);
    }
    expect(state.found).toBe(found + 1);
    state = await wait(game, 4.3);
  }
  expect(state.stage).toBe("dawn");
  state = await wait(game, 8);
  expect(state).toMatchObject({ stage: "morning", arrows: 12, targets: { length: 8 } });
  expect(await darkness(game)).toBeLessThan(0.2);

  for (let arrows = 12; arrows > 0; arrows--) {
    expect(state.arrows).toBe(arrows);
    state = await shootAt(game, state, [0, 0, -8], arrows > 1 ? 0.7 : 2.5);
  }
  expect(state).toMatchObject({ stage: "lost", arrows: 0, pieces: 0, targets: { length: 8 } });

  await confirm(game);
  state = await wait(game, 0.5);
  expect(state).toMatchObject({ stage: "morning", arrows: 12 });
  while (state.targets.length && state.arrows) state = await shootAt(game, state, lead(state), 1.1);
  expect(state.pieces).toBeGreaterThanOrEqual(120);
  expect((await wait(game, 2)).stage).toBe("won");
  await saveReplay(game, "firefly");

  await confirm(game);
  expect(await wait(game, 2.2)).toMatchObject({ stage: "night", found: 0, hiding: true, facing: first.facing });
  expect(await game.stats()).toMatchObject({ objects, shaderCompiles });
  expect(await darkness(game)).toBeGreaterThan(0.7);
});

test.describe("without a mouse", () => {
  test.use({ hasTouch: true });

  test("a finger begins, turns and asks for the cue, and a gamepad takes over", async ({ kiln, page }) => {
    const game = await kiln.open("assets/demos/firefly");
    await page.touchscreen.tap(5, 45);
    await game.step();
    await page.touchscreen.tap(60, 76);
    await game.step(3);
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 5, y: 10 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 55, y: 10 }] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.locator("[part=touch-button]", { hasText: "Cue" }).tap();
    const touched = await wait(game);
    expect(touched).toMatchObject({ stage: "night", cue: true });
    expect(bearing(touched.facing)).toBeCloseTo(50 * 2 * RADIANS_PER_PIXEL, 2);

    await page.evaluate(() => {
      const buttons = [0, 0, 0, 1].map((value) => ({ value }));
      navigator.getGamepads = () => [{ index: 0, axes: [0, 0, -1, 0], buttons }] as never;
      dispatchEvent(new Event("gamepadconnected"));
    });
    const steered = await wait(game, 0.5);
    expect(steered.cue).toBe(false);
    expect(bearing(steered.facing)).toBeLessThan(-0.5);
  });
});

test("firefly is a small download", () => expectSmallDownload("firefly"));
