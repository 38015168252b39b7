// The bot is the game's own autopilot, which only injects input. The rest is played with real keys.
import { expect, type Game, type Harness, test } from "../support/index.ts";
import { expectSmallDownload, saveReplay } from "./support.ts";

type Place = [x: number, y: number, z: number];

interface Report {
  scene: string;
  cause?: string;
  camera: Place;
  things: Record<string, Place>;
}

const apart = (a: Place, b: Place) => Math.hypot(...a.map((value, axis) => value - b[axis]));

async function open(kiln: Harness): Promise<Game> {
  const game = await kiln.open("assets/demos/breach", { release: true, attributes: { record: true } });
  await game.click({ x: 150, y: 5 });
  await game.step();
  return game;
}

async function report(game: Game): Promise<Report> {
  await game.send("report");
  await game.step();
  return game.last("report");
}

async function press(game: Game, key: string, steps = 2): Promise<void> {
  await game.page.keyboard.press(key);
  await game.step(steps);
}

async function hold(game: Game, key: string, steps: number): Promise<void> {
  await game.page.keyboard.down(key);
  await game.step(steps);
  await game.page.keyboard.up(key);
}

/** Holds a gamepad's sticks and right trigger. */
async function pad(game: Game, steps: number, axes: number[], trigger = 0): Promise<void> {
  const buttons = Array.from({ length: 8 }, (_, button) => ({ value: button === 7 ? trigger : 0 }));
  await game.page.evaluate(
    (gamepad) => {
      navigator.getGamepads = () => [gamepad] as never;
      dispatchEvent(new Event("gamepadconnected"));
    },
    { index: 0, axes, buttons },
  );
  await game.step(steps);
}

/** Lets the autopilot play until it reaches a scene. */
async function demonstrate(game: Game, play: string, scene: string): Promise<void> {
  const visits = async () => (await game.values("scene")).filter((name) => name === scene).length;
  const before = await visits();
  await game.send("demonstrate", play);
  for (let batch = 0; batch < 30 && (await visits()) === before; batch++) await game.step(300);
  expect(await visits(), `visits to ${scene}`).toBe(before + 1);
}

test("breach is a small download", () => expectSmallDownload("breach"));

test("breach is won, lost to a laser and to the drone, and restarted, with no shader compiled", async ({ kiln }) => {
  const game = await open(kiln);
  const { shaderCompiles } = await game.stats();
  expect(shaderCompiles).toBeGreaterThan(0);

  await demonstrate(game, "win", "won");
  expect(await game.values("scene")).toEqual(["title", "office", "cyberspace", "office", "core", "won"]);
  await saveReplay(game, "breach");

  await test.step("after a win, the grille is on the vent and the door is shut", async () => {
    await press(game, "KeyR");
    const { scene, things } = await report(game);
    expect(scene).toBe("office");
    expect(apart(things.grille, [-4, 0.68, 13.23])).toBeLessThan(0.02);
    expect(apart(things.player, [-4, 0, 17.8])).toBeLessThan(0.05);
    expect([things.left_door[0], things.right_door[0]]).toEqual([0, 0]);
  });

  await test.step("a restart from cyberspace puts every object back", async () => {
    const fresh = await report(game);
    await demonstrate(game, "level_one", "cyberspace");
    await press(game, "KeyR");
    const again = await report(game);
    expect(again.scene).toBe("office");
    for (const [name, place] of Object.entries(fresh.things))
      expect(apart(again.things[name], place), name).toBeLessThan(0.02);
  });

  await test.step("walking upright into the first laser loses", async () => {
    await demonstrate(game, "level_one", "core");
    await hold(game, "KeyW", 140);
    expect(await report(game)).toMatchObject({ scene: "lost", cause: "You touched a laser." });
  });

  await test.step("walking past the drone loses, with the timing that wins at a run", async () => {
    await press(game, "KeyR");
    await demonstrate(game, "stroll", "lost");
    expect(await report(game)).toMatchObject({ scene: "lost", cause: "The drone saw you." });
  });

  expect((await game.stats()).shaderCompiles).toBe(shaderCompiles);
});

test("breach's controls work, and its spectator leaves the light behind", async ({ kiln }) => {
  const game = await open(kiln);
  await press(game, "Enter", 60);
  await hold(game, "KeyS", 30);
  await game.step(30);

  const bumpy = await game.picture();
  await press(game, "KeyN", 200);
  const flat = await game.picture();
  const changed = (x: number, y: number) => bumpy.at(x, y).some((value, i) => Math.abs(value - flat.at(x, y)[i]) > 3);
  const row = (y: number) => Array.from({ length: 160 }, (_, x) => x).filter((x) => changed(x, y)).length;
  expect(row(80), "the floor").toBeGreaterThan(10);
  expect(row(16), "the ceiling").toBe(0);

  const brightness = async () => (await game.picture()).mean(0, 45, 40, 30)[1];
  const usual = await brightness();
  await press(game, "KeyO");
  expect(await brightness()).toBeLessThan(usual - 2);
  await press(game, "KeyP");
  expect(await brightness()).toBeCloseTo(usual, 0);

  const before = await report(game);
  await press(game, "KeyV");
  await hold(game, "KeyW", 45);
  const flown = await report(game);
  expect(apart(flown.camera, before.camera)).toBeGreaterThan(2);
  expect(apart(flown.things.player, before.things.player)).toBeLessThan(0.01);
  expect(apart(flown.things.light, before.things.light)).toBeLessThan(0.01);
  await press(game, "KeyV");
  expect(apart((await report(game)).camera, before.camera)).toBeLessThan(0.01);

  await test.step("a gamepad walks to the grille and picks it up, and a right click throws it", async () => {
    await press(game, "KeyR");
    await pad(game, 45, [0, -1, 0, 0]);
    await pad(game, 10, [0, 0, 0, 1]);
    await pad(game, 40, [0, 0, 0, 0], 1);
    const held = (await report(game)).things;
    expect(held.grille[2]).toBeGreaterThan(13.3);
    await pad(game, 60, [0, 0, 1, 0]);
    await pad(game, 30, [0, 0, 0, 0]);
    const turned = (await report(game)).things;
    await game.element.click({ button: "right" });
    await game.step(12);
    expect(apart((await report(game)).things.grille, turned.grille)).toBeGreaterThan(0.5);
  });
});
