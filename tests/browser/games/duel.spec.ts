// The winning bot is the game's own autopilot, which only injects input. The rest is played with real keys and taps.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Game, type Harness, ROOT, test } from "../support/index.ts";
import { expectSmallDownload, saveReplay } from "./support.ts";

interface Fighter {
  x: number;
  z: number;
  health: number;
  spirit: number;
  wins: number;
  state: string;
  clips: Record<string, boolean>;
}

interface State {
  phase: string;
  round: number;
  winner?: string;
  layout: string;
  bot: boolean;
  balls: number;
  fighters: [ember: Fighter, frost: Fighter];
}

/** Steps until the fight begins, and a little more. */
const READY = 80;

async function after(game: Game, steps: number, ...keys: string[]): Promise<State> {
  for (const key of keys) await game.page.keyboard.press(key);
  await game.step(steps);
  await game.send("state");
  await game.step();
  return game.last("state");
}

async function open(kiln: Harness, width = 160): Promise<Game> {
  const height = (width * 9) / 16;
  const game = await kiln.open("assets/demos/duel", { width, height, release: true, attributes: { record: true } });
  await game.click({ x: 5, y: 5 });
  await game.step(2);
  return game;
}

/** Clicks the title's left (-1), middle (0) or right (1) button. */
async function choose(game: Game, place: number): Promise<void> {
  await game.click({ x: 80 + 32 * place, y: 67 });
}

async function playOut(game: Game): Promise<State> {
  let state = await after(game, 1200);
  for (let batch = 0; batch < 20 && state.phase !== "over"; batch++) state = await after(game, 600);
  expect(state.phase).toBe("over");
  return state;
}

function expectFreshMatch(state: State): void {
  const fighters = [-5.5, 5.5].map((x) => ({ x, z: 0, health: 100, wins: 0, state: "free" }));
  expect(state).toMatchObject({ phase: "ready", round: 1, layout: "top_bottom", balls: 0, fighters });
}

test("duel is a small download", () => expectSmallDownload("duel"));

test("the chimera has 80 joints, of which some skin nothing", () => {
  const file = readFileSync(join(ROOT, "assets/demos/duel/models/chimera.glb"));
  const jsonEnd = 20 + file.readUInt32LE(12);
  const { skins, nodes, meshes, accessors, bufferViews } = JSON.parse(file.toString("utf8", 20, jsonEnd));
  const bytes = (attribute: string) => {
    const view = bufferViews[accessors[meshes[0].primitives[0].attributes[attribute]].bufferView];
    return file.subarray(jsonEnd + 8 + view.byteOffset).subarray(0, view.byteLength);
  };
  const weights = bytes("WEIGHTS_0");
  const skinning = new Set(bytes("JOINTS_0").filter((_, index) => weights.readFloatLE(index * 4) > 0));
  const names: string[] = skins[0].joints.map((node: number) => nodes[node].name);
  expect(names).toHaveLength(80);
  expect(names.filter((_, joint) => !skinning.has(joint))).toEqual(expect.arrayContaining(["root", "mouth"]));
  expect(skinning.size).toBe(70);
});

test("duel is won, lost and restarted, and played by two, with no shader compiled", async ({ kiln, page }) => {
  const game = await open(kiln);
  const { shaderCompiles } = await game.stats();
  expect(shaderCompiles).toBeGreaterThan(0);

  await test.step("the autopilot beats the bot", async () => {
    await choose(game, 1);
    const { winner, fighters } = await playOut(game);
    expect(winner).toBe("Ember");
    expect(fighters).toMatchObject([
      { wins: 2, clips: { roar: true } },
      { health: 0, state: "fall" },
    ]);
    await saveReplay(game, "duel");
  });

  await test.step("after a restart, a player who only runs at the bot loses", async () => {
    expectFreshMatch(await after(game, 5, "KeyR"));
    await page.keyboard.down("KeyW");
    const { winner, fighters } = await playOut(game);
    await page.keyboard.up("KeyW");
    expect(winner).toBe("Frost");
    expect(fighters).toMatchObject([{ health: 0, wins: 0 }, { wins: 2 }]);
  });

  await test.step("two players share the keyboard", async () => {
    await game.step(40);
    await game.click({ x: 96, y: 82 });
    expect((await after(game, 3)).phase).toBe("title");
    await choose(game, 0);
    const start = await after(game, 5);
    expectFreshMatch(start);
    expect(start.bot).toBe(false);

    for (const key of ["KeyW", "ArrowUp"]) await page.keyboard.down(key);
    const [ember, frost] = (await after(game, READY + 50)).fighters;
    for (const key of ["KeyW", "ArrowUp"]) await page.keyboard.up(key);
    expect(ember.x).toBeCloseTo(-1.85);
    expect(frost.x).toBeCloseTo(1.85);
    expect(ember.clips).toMatchObject({ run: true, attack: false });

    expect((await after(game, 30, "KeyJ")).fighters).toMatchObject([
      { health: 100 - 14, clips: { hit: true, run: false } },
      { health: 100, clips: { attack: true } },
    ]);
    await page.keyboard.down("KeyL");
    await game.step(30);
    expect((await after(game, 45, "KeyG")).fighters[1]).toMatchObject({ health: 100 - 7, state: "guard" });
    await page.keyboard.up("KeyL");
  });

  await test.step("a key goes round the layouts", async () => {
    for (const layout of ["left_right", "three", "four", "single", "top_bottom"])
      expect((await after(game, 1, "KeyV")).layout).toBe(layout);
  });

  expect((await game.stats()).shaderCompiles).toBe(shaderCompiles);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger plays Ember, and a second gamepad takes Frost from the bot", async ({ kiln, page }) => {
    const game = await open(kiln, 400);
    await page.touchscreen.tap(119, 168);
    expect(await after(game, 72)).toMatchObject({ round: 1, bot: true });
    await expect(page.locator("[part=touch-stick]").first()).toBeVisible();
    await game.step(4);
    await page.getByText("Fire", { exact: true }).tap();
    await page.evaluate(() => {
      const pad = (index: number, a: number) => ({ index, axes: [0, 0], buttons: [{ value: a }] });
      navigator.getGamepads = () => [pad(0, 0), pad(1, 1)] as never;
      dispatchEvent(new Event("gamepadconnected"));
    });
    expect(await after(game, 5)).toMatchObject({ bot: false, fighters: [{ state: "breath" }, { state: "attack" }] });
  });
});
