import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, type Game, ROOT, test } from "../support/index.ts";
import { PLAYGROUND } from "./console.ts";

declare const audio: { context?: OfflineAudioContext; started: number[]; calls: string[] };

/** The game plays into contexts that render on demand. */
function renderOffline() {
  Object.assign(window, { audio: { started: [], calls: [] } });
  const note = (call: string) => async () => audio.calls.push(call);
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, 22050, 44100);
      audio.context = Object.assign(this, { resume: note("resume"), suspend: note("suspend"), close: note("close") });
    }
  } as never;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...values) {
    audio.started.push(this.buffer?.duration ?? 0);
    start.apply(this, values);
  };
}

async function run(game: Game, source: string) {
  await game.send("run", source);
  await game.frames(3, 60);
}

/** The level of each channel in the last quarter of a second, and the left one's pitch. */
const render = (page: Page) =>
  page.evaluate(async () => {
    const buffer = await (audio.context as OfflineAudioContext).startRendering();
    const [left, right] = [0, 1].map((channel) => buffer.getChannelData(channel).subarray(11025));
    const level = (samples: Float32Array) => Math.hypot(...samples) / Math.sqrt(samples.length);
    const rises = left.filter((sample, index) => sample > 0 && left[index - 1] <= 0).length;
    return { left: level(left), right: level(right), hertz: rises * 4 };
  });

test.beforeEach(({ page }) => page.addInitScript(renderOffline));

test("rendered samples follow volume, pitch, side, distance and pause", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND, { manualFrames: true });
  await run(game, 'kiln.sound.music("sounds/tune")');
  expect(await page.evaluate(() => !audio.context), "nothing before a gesture").toBe(true);
  await game.click();
  await page.waitForFunction(() => audio.started[0] === 1);
  await game.pause();
  expect(await page.evaluate(() => audio.calls.at(-1))).toBe("suspend");

  const hear = async (source: string, then?: string) => {
    await page.evaluate(() => audio.started.splice(0));
    await game.evaluate((element) => element.load());
    await game.evaluate((element) => element.focus());
    await run(game, `CAMERA = kiln.camera.perspective {} ${source}`);
    await page.waitForFunction(() => audio.started.length);
    if (then) await run(game, then);
    return render(page);
  };
  // A sine of amplitude 0.5, at half volume, in a group at half, with the music setting at half.
  const mixed = await hear(
    'kiln.sound.play("sounds/tone", { loop = true, volume = 0.5, pitch = 2, group = "music" })',
    'kiln.sound.set_group_volume("music", 0.5)',
  );
  expect(mixed.left).toBeCloseTo(0.5 / Math.SQRT2 / 8, 3);
  expect(Math.abs(mixed.hertz - 1760)).toBeLessThan(9);
  expect(await page.evaluate(() => audio.calls)).toContain("close");

  const hiss = 'O = kiln.spawn { position = { -4, 0, 0 } } kiln.sound.play("sounds/hiss", { loop = true, object = O })';
  const near = await hear(hiss);
  expect(near.left).toBeGreaterThan(near.right * 1.5);
  const farAndTurned = await hear(hiss, "O:set_position(-16, 0, 0) CAMERA:set_angles(math.pi)");
  expect(farAndTurned.right).toBeGreaterThan(farAndTurned.left * 1.5);
  expect(farAndTurned.right / near.left).toBeCloseTo(0.25, 1);
  expect((await hear(hiss, "kiln.set_paused(true)")).left).toBeLessThan(1e-6);
});

test("one piece of music fades out as the next fades in", async ({ kiln, page }) => {
  const game = await kiln.open(PLAYGROUND, { manualFrames: true });
  await game.click();
  await run(game, 'kiln.sound.music("sounds/hiss")');
  await page.waitForFunction(() => audio.started.length === 1);
  await run(game, 'kiln.sound.music("sounds/tone", 0.5) kiln.sound.music("sounds/tone", 0.5)');
  await page.waitForFunction(() => audio.started.length === 2);
  // In each tenth of a second, the amplitude at the tone's 880 Hz and the level of all else.
  const parts = await page.evaluate(async () => {
    const samples = (await (audio.context as OfflineAudioContext).startRendering()).getChannelData(0);
    return [0, 2, 4].map((tenth) => {
      const part = samples.subarray(tenth * 4410, (tenth + 1) * 4410);
      const along = (wave: (angle: number) => number) =>
        part.reduce((sum, sample, index) => sum + sample * wave((index / 44100) * 880 * 2 * Math.PI), 0) / 2205;
      const tone = Math.hypot(along(Math.sin), along(Math.cos));
      return { tone, rest: Math.sqrt(Math.hypot(...part) ** 2 / 4410 - tone ** 2 / 2) };
    });
  });
  // The tone's amplitude is 0.5, and the music setting is at half.
  expect(parts.map(({ tone }) => tone / 0.25)).toEqual([0.1, 0.5, 0.9].map((share) => expect.closeTo(share, 1)));
  expect(parts[1].rest / parts[0].rest).toBeCloseTo(0.5 / 0.9, 1);
  expect(parts[2].rest / parts[0].rest).toBeLessThan(0.3);
});

test("the corpus's WAV, OGG and MP3 last as long in the game as in the browser", async ({ kiln, page }) => {
  const folder = join(ROOT, "../shared/corpus/sounds");
  test.skip(!existsSync(folder), "it reads ../shared/corpus, which is not there");
  const names = ["sound.wav", "jump.ogg", "country.mp3"];
  const main = `for _, name in ipairs { ${names.map((name) => `"${name}"`)} } do
    kiln.send(name, kiln.sound.duration(name)) kiln.sound.play(name, { loop = true }) end`;
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
  const game = await kiln.open({ "main.lua": main, ...files }, { manualFrames: true });
  await game.click();
  await game.play();
  await page.waitForFunction(() => audio.started.length === 3);
  const ascending = (numbers: number[]) => numbers.sort((a, b) => a - b);
  const baked = ascending((await game.messages()).map(({ value }) => value));
  expect(ascending(await page.evaluate(() => audio.started))).toEqual(baked.map((time) => expect.closeTo(time, 1)));
});
