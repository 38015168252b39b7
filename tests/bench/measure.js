// One measurement of one contestant, in a browser process of its own.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { launchOptions } from "../chromium.mjs";
import { BENCH, SITE } from "./paths.js";
import { savePicture } from "./pictures.js";
import { serve } from "./server.js";
import { mean, median, percentile } from "./statistics.js";

const TIMEOUT_MS = 600_000;

const bundle = (name, define) =>
  buildSync({ entryPoints: [join(BENCH, "page", name)], bundle: true, write: false, define }).outputFiles[0].text;
const probe = bundle("probe.js", { WORKER_PROBE: JSON.stringify(bundle("worker.js")) });

export async function withPage({ name, site = name, browserFlags = [] }, slow, work) {
  const server = await serve(SITE, slow);
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...browserFlags] });
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
    const failure = new Promise((_, reject) => {
      page.on("pageerror", reject);
      page.on("console", (line) => line.type() === "error" && reject(new Error(line.text())));
      setTimeout(() => reject(new Error("no result in ten minutes")), TIMEOUT_MS).unref();
    });
    await page.addInitScript(probe);
    const opened = page.goto(`${server.url}/${site}/bench.html`, { waitUntil: "domcontentloaded" });
    return await Promise.race([failure, opened.then(() => work(page, browser))]);
  } finally {
    await browser.close();
    server.close();
  }
}

export const open = (page) => page.evaluateHandle(() => (globalThis.openPeer ?? globalThis.openKiln)());
export const time = (scene, count, drawn) => scene.evaluate((it, args) => it.time(...args), [count, drawn]);

// The CPU time so far of the pages' threads and their workers, garbage collection included. Only Linux tells.
async function threadMs(browser) {
  if (!existsSync("/proc/self/schedstat")) return Number.NaN;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  let nanoseconds = 0;
  for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
    for (const thread of readdirSync(`/proc/${id}/task`)) {
      const read = (file) => readFileSync(`/proc/${id}/task/${thread}/${file}`, "utf8");
      if (Number(thread) === id || read("comm").startsWith("DedicatedWorker")) {
        nanoseconds += Number.parseInt(read("schedstat"), 10);
      }
    }
  }
  return nanoseconds / 1e6;
}

export function measureFrames(contestant, { warmUp, frames }) {
  return withPage(contestant, false, async (page, browser) => {
    const scene = await open(page);
    await time(scene, warmUp, true);
    const before = await threadMs(browser);
    const samples = await time(scene, frames, true);
    const after = await threadMs(browser);
    const { picture, ...counts } = await scene.evaluate((it) => it.inspect());
    if (counts.drawCalls === 0) throw new Error("nothing was drawn");
    savePicture(contestant, picture);
    const cpu = samples.map((sample) => sample.cpu);
    return {
      cpuMs: median(cpu),
      p99Ms: percentile(cpu, 0.99),
      frameMs: median(samples.map((sample) => sample.whole)),
      threadMs: (after - before) / frames,
      ...counts,
    };
  });
}

export function measurePile(contestant) {
  return withPage(contestant, false, async (page) => {
    const scene = await open(page);
    const cpu = (await time(scene, 300, false)).map((sample) => sample.cpu);
    const heights = await scene.evaluate((it) => it.heights());
    if (heights.length !== 1000) throw new Error(`the pile has ${heights.length} cubes`);
    return {
      cpuMs: mean(cpu),
      p99Ms: percentile(cpu, 0.99),
      frameMs: mean(cpu),
      drawCalls: 0,
      medianMs: median(cpu),
      last100Ms: mean(cpu.slice(-100)),
      lowest: Math.min(...heights),
      meanHeight: mean(heights),
      highest: Math.max(...heights),
    };
  });
}

/** Plays the game's recorded win, times a few frames at many moments of it, and reports the busiest moment. */
export function measureGame(contestant, { warmUp }) {
  const [MOMENTS, FRAMES] = [16, 5];
  return withPage(contestant, false, async (page) => {
    const scene = await open(page);
    const replay = readFileSync(join(BENCH, "replays", `${contestant.scene}.kilnreplay`));
    let left = (await scene.evaluate((it, bytes) => it.cue(bytes), [...replay])) - warmUp;
    await time(scene, warmUp, true);
    const moments = [];
    while (moments.length < MOMENTS) {
      const steps = Math.floor(left / (MOMENTS - moments.length));
      left -= steps;
      await scene.evaluate((it, steps) => it.skip(steps), steps - FRAMES - 2);
      // The first frame waits for the drawing of the skip, and the last is the one that is inspected.
      const samples = (await time(scene, FRAMES + 1, true)).slice(1);
      moments.push({
        samples,
        cpuMs: median(samples.map(({ cpu }) => cpu)),
        ...(await scene.evaluate((it) => it.inspect())),
      });
    }
    const { matches, memoryBytes } = await scene.evaluate((it) => it.finish());
    if (!matches) throw new Error("the replay no longer matches the game: see docs/benchmark.md");
    const all = moments.flatMap(({ samples }) => samples);
    const [{ cpuMs, drawCalls, glCalls, picture }] = moments.sort((a, b) => b.cpuMs - a.cpuMs);
    savePicture(contestant, picture);
    const cpu = all.map((sample) => sample.cpu);
    const frameMs = median(all.map((sample) => sample.whole));
    return { cpuMs, medianMs: median(cpu), p99Ms: percentile(cpu, 0.99), frameMs, drawCalls, glCalls, memoryBytes };
  });
}

export function measureStart(contestant) {
  return withPage(contestant, true, async (page) => {
    if (contestant.kiln) await page.evaluate(() => void globalThis.awaitKilnFrame());
    const result = await page.evaluate(() => globalThis.started);
    savePicture(contestant, await page.screenshot());
    if (!contestant.kiln) return result;
    const { memoryBytes } = await page.evaluate(() => document.querySelector("kiln-game").stats());
    return { ...result, memoryBytes };
  });
}
