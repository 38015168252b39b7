// The cases of `width` that run the command line.
import { equal, match, ok } from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../chromium.mjs";
import { writeFiles } from "../files.js";
import { OUTPUT, ROOT } from "../paths.js";
import { median } from "../statistics.js";
import { code, glb, obj, paint, project } from "./projects.js";

const CLI = join(ROOT, "lib/cli.js");
// Only Linux tells a peak that does not include the parent's.
const TELL_PEAK = `data:text/javascript,import { existsSync, readFileSync } from "node:fs";
  process.on("exit", () => existsSync("/proc/self") && console.error(readFileSync("/proc/self/status", "utf8")))`;

async function kiln(...args) {
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ["--import", TELL_PEAK, CLI, ...args]);
  const [, peak] = /VmHWM:\s*(\d+)/.exec(stderr) ?? [];
  return { ms: performance.now() - start, peakMB: peak && Math.round(peak / 1024), stdout };
}

async function build(folder) {
  const result = await kiln("build", folder, "-o", `${folder}-site`, "--no-poster", "--verbose");
  const baked = [...result.stdout.matchAll(/^baked (.*)/gm)].map(([, name]) => name);
  return { ...result, baked, pack: readFileSync(`${folder}-site/game.kiln`) };
}

function freshFolder(name, files) {
  const folder = join(OUTPUT, "projects", name);
  for (const each of [folder, `${folder}-site`]) rmSync(each, { recursive: true, force: true });
  writeFiles(folder, files);
  return folder;
}

const projects = new Map();

/** A project after its first build, whose result is `cold`. */
async function builtProject(engine, size) {
  const name = `bake-${engine}-${size}`;
  if (!projects.has(name)) {
    const folder = freshFolder(name, await project(engine, size));
    projects.set(name, { folder, cold: await build(folder) });
  }
  return projects.get(name);
}

async function rebuild(engine, size, changes) {
  const { folder } = await builtProject(engine, size);
  const before = readFileSync(`${folder}-site/game.kiln`);
  writeFiles(folder, changes);
  const result = await build(folder);
  equal(result.pack.equals(before), Object.keys(changes).length === 0, "the pack must change just when a source does");
  ok(result.baked.length <= Object.keys(changes).length, `it baked ${result.baked.join(", ")} again`);
  return result;
}

// Runs in the page of `kiln dev`. Resolves once a frame has this much green in its middle.
async function awaitGreen(green) {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  await customElements.whenDefined("kiln-game");
  const game = document.querySelector("kiln-game");
  await game.ready;
  for (;;) {
    const frame = await createImageBitmap(await game.capture());
    context.drawImage(frame, -frame.width >> 1, -frame.height >> 1);
    if (context.getImageData(0, 0, 1, 1).data[1] === green) return;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

async function saveAndSee(engine, size) {
  const { folder } = await builtProject(engine, size);
  writeFiles(folder, { "paint.material.lua": paint([1, 0, 0]) });
  const browser = await chromium.launch(launchOptions);
  const server = spawn(process.execPath, [CLI, "dev", folder, "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const signal = AbortSignal.timeout(120_000);
    signal.onabort = () => browser.close();
    const [line] = await once(createInterface(server.stdout), "line", { signal });
    const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
    await page.goto(/http:\S+/.exec(line)[0]);
    await page.evaluate(awaitGreen, 0);
    const times = [];
    for (const green of [255, 0, 255, 0, 255]) {
      const start = performance.now();
      writeFiles(folder, { "paint.material.lua": paint([1, green / 255, 0]) });
      await page.evaluate(awaitGreen, green);
      times.push(performance.now() - start);
    }
    return { ms: median(times) };
  } finally {
    server.kill();
    await browser.close();
  }
}

async function bakeModel(file, make, triangles) {
  const manifest = { assets: [file] };
  const files = { "AssetsToBuild.lua": manifest, "main.lua": "", [file]: await make(triangles) };
  const folder = freshFolder(`model-${triangles}-${file}`, files);
  const result = await build(folder);
  const { entries } = JSON.parse((await kiln("inspect", `${folder}-site/game.kiln`, "--json")).stdout);
  ok(entries.find(({ name }) => name === file).triangles >= triangles, "triangles were lost");
  return result;
}

const CASES = {
  async "cli-start"() {
    const runs = [];
    while (runs.length < 5) runs.push(await kiln("--version"));
    match(runs[0].stdout, /^\d+\.\d+/);
    return { ...runs[0], ms: median(runs.map(({ ms }) => ms)) };
  },
  async "bake-cold"(engine, size) {
    const { cold } = await builtProject(engine, size);
    ok(cold.baked.length > size, `it baked ${cold.baked.length} assets`);
    return cold;
  },
  "bake-unchanged": (engine, size) => rebuild(engine, size, {}),
  "bake-material": (engine, size) => rebuild(engine, size, { "paint.material.lua": paint([0, 0, 1]) }),
  "bake-code": (engine, size) => rebuild(engine, size, code(engine, 2)),
  "dev-material": saveAndSee,
  "model-glb": (_, size) => bakeModel("hills.glb", glb, size),
  "model-obj": (_, size) => bakeModel("hills.obj", obj, size),
};

export async function measureCommand({ scene, engine }, sizes) {
  const results = [];
  for (const size of sizes) results.push(await CASES[scene](engine, size));
  return results;
}
