// Measures one case of `width` at its usual size and at ten times that, and checks that its work was done.
import { ok } from "node:assert/strict";
import { open, time, withPage } from "../measure.js";
import { savePicture } from "../pictures.js";
import { mean, median } from "../statistics.js";
import { COMMANDS, FRAME_CASES } from "./cases.js";
import { measureCommand } from "./commands.js";

// Sorting and trees cost n log n, which is up to 15 times at these sizes. Anything quadratic comes near 100.
const MOST_RATIO = 15;
const [WARM_UP, FRAMES] = [4, 9];

async function playCase(scene, contestant, size, frames) {
  const { work = 0, triangles = 0 } = FRAME_CASES[contestant.scene];
  const tell = (...message) => scene.evaluate((it, message) => it.tell(...message), message);
  await tell(contestant.scene, size);
  const cpu = (await time(scene, frames, true)).map((sample) => sample.cpu).slice(WARM_UP);
  const { picture, glCalls, primitives } = await scene.evaluate((it) => it.inspect());
  const done = await tell("report");
  await tell("stop");
  ok(done >= work * size, `a step did ${done} of ${work * size} things`);
  // Each view ends with one triangle that puts it on the canvas.
  ok(primitives > Math.max(triangles * size, 1), `a frame drew ${primitives} of ${triangles * size} triangles`);
  savePicture({ name: `width-${contestant.name}-${size}` }, picture);
  // In pairs, so that work which comes in every other frame counts.
  return { ms: median(cpu.slice(1).map((_, i) => mean(cpu.slice(i, i + 2)))), glCalls };
}

/** Each play has the case's name, a size and perhaps a number of frames. */
export function playCases(contestant, plays) {
  // Optimised from its first call, so that the two sizes run the same code after a short warm-up.
  return withPage({ ...contestant, browserFlags: ["--js-flags=--no-liftoff"] }, false, async (page) => {
    const scene = await open(page);
    const results = [];
    for (const { name, size, frames = WARM_UP + FRAMES } of plays)
      results.push(await playCase(scene, { ...contestant, scene: name }, size, frames));
    return results;
  });
}

export async function measureWidth(contestant) {
  const { kind, scene: name } = contestant;
  const { size } = FRAME_CASES[name] ?? COMMANDS[name];
  const sizes = size ? [size, 10 * size] : [undefined];
  const plays = sizes.map((size) => ({ name, size }));
  const [usual, tenfold] = await (kind === "command"
    ? measureCommand(contestant, sizes)
    : playCases(contestant, plays));
  const ratio = tenfold && tenfold.ms / usual.ms;
  return {
    size,
    usualMs: usual.ms,
    tenfoldMs: tenfold?.ms,
    ratio,
    inProportion: tenfold && ratio <= MOST_RATIO,
    glCalls: usual.glCalls,
    tenfoldGlCalls: tenfold?.glCalls,
    peakMB: usual.peakMB,
    tenfoldMB: tenfold?.peakMB,
  };
}
