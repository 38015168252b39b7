import { expect, test } from "../support/index.ts";

// In an order in which no switch hides the work of a later one.
const SWITCHES = [
  ["Normal maps", "Lamp shadows", "Sun shadows", "Screen", "Particles", "Pennant", "Blob", "Waves", "Reflection"],
  ["16 lights", "Marble", "Fog", "Tone map", "Bloom", "Sky", "Film pass", "Antialias", "Cel", "Contours"],
  ["Lines", "Stats", "Wireframe", "Split"],
].flat();

test("every switch of the effects demo changes the picture, and none compiles a shader", async ({ kiln }) => {
  test.slow();
  const game = await kiln.open("assets/demos/effects", { width: 160, height: 90 });
  const { shaderCompiles } = await game.stats();
  const flip = async (label: string) => {
    await game.send("flip", label);
    await game.step();
    return game.picture();
  };
  await game.step(120);
  let before = await flip("Pause");
  await game.step();
  // The looking glass shows its own last picture, which settles by a level or two.
  expect((await game.picture()).differences(before, 4), "a paused scene is still").toBe(0);
  for (const label of SWITCHES) {
    const after = await flip(label);
    expect(after.differences(before, 4), label).toBeGreaterThan(5);
    before = after;
  }

  // The button at the top left opens the panel.
  await game.click({ x: 80, y: 80 });
  await game.step();
  const closed = await game.picture();
  await game.click({ x: 50, y: 22 });
  await game.step(2);
  expect((await game.picture()).differences(closed, 20)).toBeGreaterThan(2000);
  expect((await game.stats()).shaderCompiles).toBe(shaderCompiles);
  expect((await game.stats()).memoryBytes).toBeLessThanOrEqual(64 << 20);
});
