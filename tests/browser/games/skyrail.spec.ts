// The win is flown by the game's demo pilot, which only presses keys and buttons. All else is real input.
import { expect, type Game, test } from "../support/index.ts";
import { expectSmallDownload, saveReplay } from "./support.ts";

const SKYRAIL = "assets/demos/skyrail";
const MOVES = ["volley", "fan", "rings", "spiral", "missiles", "shield", "charge", "breath"];

/** How the fight stands after so many steps. The game answers at the start of one more. */
async function after(game: Game, steps = 0) {
  if (steps) await game.step(steps);
  await game.send("state");
  await game.step();
  return game.last("state");
}

async function hold(game: Game, keys: string[], steps: number) {
  for (const key of keys) await game.page.keyboard.down(key);
  await game.step(steps);
  for (const key of keys) await game.page.keyboard.up(key);
  return after(game);
}

async function shoot(game: Game, button: "left" | "right", steps: number) {
  await game.page.mouse.down({ button });
  await game.step(steps);
  await game.page.mouse.up({ button });
  return after(game);
}

/** Lets the fight run to its end, and checks that the loser then falls. */
async function finish(game: Game, loser: "player" | "boss") {
  let state = await after(game, 600);
  while (state.phase === "fight" && state.seconds < 240) state = await after(game, 600);
  const end = await after(game, 600);
  expect(end).toMatchObject(loser === "boss" ? { phase: "won", bossHealth: 0 } : { phase: "lost", health: 0 });
  expect(end[loser][1], "the loser has fallen out of the box").toBeLessThan(-12);
  expect(end[loser][1], "and no further than the river").toBeGreaterThan(-34);
  return end;
}

const restart = (game: Game) => hold(game, ["r"], 1);

test("skyrail is won, lost and restarted, with no shader compiled", async ({ kiln, page }) => {
  const game = await kiln.open(SKYRAIL, { release: true, attributes: { record: true } });
  const { shaderCompiles } = await game.stats();
  expect(shaderCompiles).toBeGreaterThan(0);
  await game.click();
  expect((await after(game, 1)).phase).toBe("title");

  await test.step("the demo pilot wins, having met every move", async () => {
    await page.keyboard.press("b");
    const won = await finish(game, "boss");

    for (const move of MOVES) expect(won.moves[move], move).toBeGreaterThan(0);
    expect(won.deflections, "shots that bounced off each other").toBeGreaterThan(0);
    expect(won.reflections, "shots that bounced off the shield").toBeGreaterThan(0);
    await saveReplay(game, "skyrail");
  });

  const fresh = await restart(game);
  const { objects } = await game.stats();
  expect(fresh).toMatchObject({ phase: "fight", seconds: 0, health: 100, bossHealth: 1200, ammo: 16, shots: 0 });

  await test.step("a blast falls short from afar, where a bolt hits, and does more up close", async () => {
    await page.mouse.move(80, 45);
    await game.step(20);
    expect((await shoot(game, "right", 1)).ammo).toBe(12);
    expect(await after(game, 45)).toMatchObject({ bossHealth: 1200, shots: 0 });
    await restart(game);
    await game.step(20);
    expect((await shoot(game, "left", 1)).ammo).toBe(15);
    expect(await after(game, 45), "it has reloaded by itself").toMatchObject({ bossHealth: 1196, ammo: 16 });
    await restart(game);
    await hold(game, ["w"], 45);
    await shoot(game, "right", 1);
    expect((await after(game, 35)).bossHealth).toBe(1172);
  });

  await test.step("the keys reach the corners of the box, and the camera draws back", async () => {
    const corner = (place: number[]) => place.map((value) => expect.closeTo(value, 0));
    const front = await hold(game, ["a", "w", "Space"], 120);
    expect(front.player).toEqual(corner([-12, 6.5, -7]));
    const back = await hold(game, ["d", "s", "Shift"], 150);
    expect(back.player).toEqual(corner([12, -6.5, 7]));
    expect(front.camera[2] - front.player[2]).toBeGreaterThan(back.camera[2] - back.player[2] + 2);
  });

  await test.step("a pause frees the camera and takes a frame-rate cap", async () => {
    const still = await hold(game, ["p"], 1);
    const slow = await hold(game, ["d"], 10);
    const fast = await hold(game, ["d", "Shift"], 10);
    expect(slow.camera[0]).toBeGreaterThan(still.camera[0] + 1);
    expect(fast.camera[0] - slow.camera[0]).toBeCloseTo(4 * (slow.camera[0] - still.camera[0]), 1);
    await page.keyboard.type("45\n");
    expect(await after(game, 1)).toMatchObject({ cap: 45, seconds: still.seconds, boss: still.boss });

    let before = await game.picture();
    for (const key of ["F2", "o", "F3", "F4", "F1"]) {
      await page.keyboard.press(key);
      await game.step(2);
      const picture = await game.picture();
      expect(picture.differences(before, 8), key).toBeGreaterThan(10);
      before = picture;
    }
    for (const key of ["F2", "o", "F3", "F4", "F1", "p"]) await page.keyboard.press(key);
  });

  await test.step("a player who does nothing loses", () => finish(game, "player"));

  expect(await restart(game)).toEqual({ ...fresh, cap: 45 });
  expect(await game.stats()).toMatchObject({ objects, shaderCompiles });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("skyrail is flown by fingers, and by a gamepad", async ({ kiln, page }) => {
    const game = await kiln.open(SKYRAIL, { release: true, width: 320, height: 180 });
    await page.touchscreen.tap(160, 40);
    await page.touchscreen.tap(160, 40);
    expect((await after(game, 25)).phase).toBe("fight");
    await page.locator("[part=touch-button]", { hasText: "Blast" }).tap();
    expect((await after(game, 1)).ammo).toBe(12);

    const stick = await page.locator("[part=touch-stick]").first().boundingBox();
    if (!stick) throw new Error("there is no stick");
    const screen = await page.context().newCDPSession(page);
    const touchPoints = [{ x: stick.x + stick.width / 2, y: stick.y + 8 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    expect((await after(game, 60)).player[1]).toBeGreaterThan(5);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await page.locator("[part=touch-button]", { hasText: "Pause" }).tap();
    await game.step(2);
    await page.touchscreen.tap(160, 126);
    await game.step(3);
    await page.keyboard.insertText("30");
    await game.step(2);
    await page.keyboard.press("Enter");
    expect((await after(game, 2)).cap, "typed into the pause's field").toBe(30);
    await page.keyboard.press("p");

    await page.evaluate(() => {
      const rightTrigger = 7;
      const buttons = Array.from({ length: 16 }, (_, button) => ({ value: +(button === rightTrigger) }));
      navigator.getGamepads = () => [{ index: 0, axes: [1, 0, 0, 0], buttons }] as never;
      dispatchEvent(new Event("gamepadconnected"));
    });
    const flown = await after(game, 60);
    expect(flown.player[0]).toBeGreaterThan(8);
    expect(flown.ammo).toBeLessThan(12);
  });
});

test("skyrail is a small download", () => expectSmallDownload("skyrail"));
