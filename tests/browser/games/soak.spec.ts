// Each game under seeded random play, and then through lost contexts. docs/building.md says how to run the full hour.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { bake, expect, type Game, type Harness, test } from "../support/index.ts";
import { RandomPlay } from "./random-play.ts";

const MINUTES = Number(process.env.KILN_SOAK_MINUTES ?? 0.5);
const SEED = Number(process.env.KILN_SEED ?? 1);
const LOSSES = Math.max(1, Math.floor((MINUTES * 50) / 60));
const [WIDTH, HEIGHT] = [96, 54];
/** The game is drawn, asked how it stands and measured this often. */
const BEAT_STEPS = 600;
const BEATS = Math.round(MINUTES * 6);
const LAPS = Math.floor(MINUTES / 10);

interface Demo {
  controls: string;
  /** Seldom pressed: pauses, debug views and the like. */
  tools: string;
  /** The message that asks how it stands. */
  question: string;
  /** Hands over to the game's own pilot, which wins within two minutes. */
  pilot?(game: Game): Promise<void>;
}

const DEMOS: Record<string, Demo> = {
  skyrail: {
    controls: "KeyW KeyA KeyS KeyD KeyC Space MouseLeft MouseRight",
    tools: "KeyP KeyO F1 F2 F3 F4",
    question: "state",
  },
  breach: {
    controls: "KeyW KeyW KeyA KeyS KeyD KeyC Space ShiftLeft Enter MouseLeft MouseRight",
    tools: "KeyV KeyN KeyO KeyP",
    question: "report",
    pilot: (game) => game.send("demonstrate", "win"),
  },
  duel: {
    controls: "KeyW KeyA KeyS KeyD KeyF KeyG KeyH ArrowUp ArrowLeft ArrowDown ArrowRight KeyK KeyL Enter MouseLeft",
    tools: "KeyV KeyJ",
    question: "state",
  },
  firefly: { controls: "KeyA KeyD Space Enter MouseLeft", tools: "KeyV", question: "state" },
};

/** Leaves the title, and then plays lives of many lengths. Also gives the beats that end with a restart. */
function compose({ controls, tools, question }: Demo) {
  const play = new RandomPlay(SEED, WIDTH, HEIGHT);
  const toolList = tools.split(" ");
  const restarts = [0];
  play.wait(10);
  play.tap("Enter");
  for (let beat = 0; beat < BEATS; beat++) {
    if (play.below(3) === 0) play.tap(toolList[play.below(toolList.length)]);
    play.mash(controls.split(" "), (beat + 1) * BEAT_STEPS - 20 - play.steps);
    play.send(question);
    play.letGo();
    play.wait(10);
    if (beat === restarts.at(-1)) {
      play.tap("KeyR");
      restarts.push(Math.min(beat + 1 + play.below(BEATS / 20), BEATS - 1));
    }
    play.wait(10);
  }
  return { file: play.file(), restarts: [...new Set(restarts)] };
}

const LUA_GAUGE = `
  kiln.every(${BEAT_STEPS / 120}, function()
    collectgarbage()
    kiln.send("lua bytes", collectgarbage("count") * 1024)
  end)`;

/** Adds to the end of main.lua in a baked pack, which spares a second bake. */
function withLuaGauge(zipped: Buffer): Buffer {
  const [SIZE_AT, COUNT_AT, ENTRIES_AT] = [8, 12, 64];
  const pack = gunzipSync(zipped);
  for (let at = ENTRIES_AT; at < ENTRIES_AT + pack.readUInt32LE(COUNT_AT) * 16; at += 16) {
    const [name, , offset, size] = [0, 4, 8, 12].map((field) => pack.readUInt32LE(at + field));
    if (pack.toString("latin1", name, name + 9) !== "main.lua\0") continue;
    const main = Buffer.concat([pack.subarray(offset, offset + size), Buffer.from(LUA_GAUGE)]);
    const start = Math.ceil(pack.length / 16) * 16;
    pack.writeUInt32LE(start, at + 8);
    pack.writeUInt32LE(main.length, at + 12);
    pack.writeUInt32LE(start + main.length, SIZE_AT);
    return gzipSync(Buffer.concat([pack, Buffer.alloc(start - pack.length), main]));
  }
  return zipped;
}

async function begin(kiln: Harness, name: string, replay: Buffer): Promise<Game> {
  const folder = await bake(`assets/demos/${name}`, { release: true });
  const path = kiln.site.mount(folder);
  kiln.site.put(`${path}game.kiln`, withLuaGauge(readFileSync(join(folder, "game.kiln"))));
  await kiln.show(
    `<script type="module" src="${path}kiln.js"></script>
     <kiln-game src="${path}game.kiln" paused timeout="0" style="width: ${WIDTH}px; height: ${HEIGHT}px"></kiln-game>`,
    { manualFrames: true },
  );
  const game = kiln.game();
  await game.ready();
  await game.evaluate(async (element, base64) => {
    const file = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    // With frames made by hand, only the test's steps move it on.
    element.replay(file, { watch: true }).catch(() => {});
    await new Promise((resolve) => element.addEventListener("kiln-progress", resolve));
    await element.ready;
  }, replay.toString("base64"));
  return game;
}

/** The last third's peak is no higher than that of the time before, but for a margin. Returns both, to print. */
function expectFlat(what: string, values: number[], margin: number): string {
  const cut = Math.floor((values.length * 2) / 3);
  const [before, after] = [Math.max(...values.slice(0, cut)), Math.max(...values.slice(cut))];
  expect.soft(after, `${what}: ${values}`).toBeLessThanOrEqual(before + margin);
  return `${what} ${before}, then ${after}`;
}

/** Lists grow to their peak and stay, and so do the buffers of each kind of particle that has been seen. */
const MARGINS = { memoryBytes: 0, heapBytes: 128 << 10, objects: 2, glObjects: 18 };
type Sample = Record<keyof typeof MARGINS, number>;

const expectAllFlat = (samples: Sample[]) =>
  Object.entries(MARGINS).map(([key, margin]) =>
    expectFlat(
      key,
      samples.map((sample) => sample[key as keyof Sample]),
      margin,
    ),
  );

const stageOf = (state: Record<string, string>) => state.phase ?? state.scene ?? state.stage;

async function playAtRandom(game: Game, demo: Demo, restarts: number[]): Promise<string[]> {
  const samples = [];
  for (let beat = 0; beat < BEATS; beat++) {
    await game.step(BEAT_STEPS);
    if (restarts.includes(beat)) samples.push(await game.stats());
  }
  expect(samples.at(-1)?.steps).toBe(BEATS * BEAT_STEPS);
  const stages = (await game.values(demo.question)).map(stageOf);
  expect(stages).toHaveLength(BEATS);
  expect(stages.filter((stage) => stage !== "title").length).toBeGreaterThan(BEATS / 2);
  const lua = await game.values("lua bytes");
  return [
    `${samples.length} restarts, through ${[...new Set(stages)].join(", ")}`,
    ...expectAllFlat(samples),
    ...(lua.length ? [expectFlat("Lua's bytes", lua, 16 << 10)] : []),
  ];
}

/** Chance seldom leaves the first level. */
async function winAgainAndAgain(game: Game, demo: Demo): Promise<string[]> {
  if (!demo.pilot || LAPS < 3) return [];
  const samples = [];
  await game.click();
  for (let lap = 0; lap < LAPS; lap++) {
    await game.page.keyboard.press("KeyR");
    await game.step(2);
    await demo.pilot(game);
    for (let beat = 0; beat < 12; beat++) await game.step(BEAT_STEPS);
    await game.send(demo.question);
    await game.step();
    expect(stageOf(await game.last(demo.question))).toBe("won");
    samples.push(await game.stats());
  }
  return [`${LAPS} wins`, ...expectAllFlat(samples)];
}

async function loseContexts(game: Game): Promise<string[]> {
  const samples = [];
  for (let loss = 0; loss < LOSSES; loss++) {
    const before = await game.picture();
    await game.loseContext();
    // Only the living particles are lost.
    expect((await game.picture()).differences(before, 8)).toBeLessThan((WIDTH * HEIGHT) / 10);
    expect(before.count((color) => `${color}` !== `${before.at()}`)).toBeGreaterThan((WIDTH * HEIGHT) / 2);
    await game.step();
    samples.push(await game.stats());
  }
  return [`${LOSSES} lost contexts`, ...(LOSSES < 3 ? [] : expectAllFlat(samples))];
}

for (const [name, demo] of Object.entries(DEMOS))
  test(`${name} stays flat through random play, and comes back from lost contexts`, async ({ kiln }) => {
    test.setTimeout(120_000 * Math.ceil(MINUTES));
    const { file, restarts } = compose(demo);
    const game = await begin(kiln, name, file);
    const figures = [
      ...(await playAtRandom(game, demo, restarts)),
      ...(await winAgainAndAgain(game, demo)),
      ...(await loseContexts(game)),
    ];
    if (process.env.KILN_SOAK_MINUTES) console.log(`${name}: ${figures.join("; ")}`);
  });
