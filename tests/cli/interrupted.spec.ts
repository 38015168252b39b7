// A rebuild that is killed, or meets a full disk. With KILN_SLOW set it tries every change to the disk, and 200 moments.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, ROOT, test } from "../browser/support/index.ts";
import { CLI, cli, contentsOf, folderOf, paint, run, SQUARE, succeeds } from "./support.ts";

const IS_SLOW = Boolean(process.env.KILN_SLOW);
const FAULTS = pathToFileURL(join(ROOT, "tests/cli/faults.mjs")).href;

/** These only hint at the runtime, so the old ones play the new game too. */
const STAYS_GOOD = ["index.html", "kiln.js"];

const at = (name: string) => test.info().outputPath(name);
const BUILD = () => ["build", at("now/game"), "-o", at("now/site"), "--no-poster"];

/** The second has another runtime, main pack, deferred pack and page. */
const version = (color: string, features: string) => ({
  ...SQUARE,
  "paint.material.lua": paint(color),
  "later.txt": color,
  "AssetsToBuild.lua": `return { title = "${color}", features = { ${features} }, packs = { later = { "later.txt" } } }`,
});
const [OLD, NEW] = [version("#ff0000", ""), version("#00ff00", '"blobs"')];

const withFault = (fault: string) =>
  run(process.execPath, ["--import", FAULTS, CLI, ...BUILD()], { env: { KILN_FAULT: fault } });

async function prepare() {
  folderOf(OLD, "now/game");
  await succeeds(cli(...BUILD()));
  const old = contentsOf(at("now/site"));
  folderOf(NEW, "now/game");
  cpSync(at("now"), at("before"), { recursive: true });
  const begun = performance.now();
  const changes = Number(/(\d+) changes/.exec((await succeeds(withFault("kill Infinity"))).stdout)?.[1]);
  const milliseconds = performance.now() - begun;
  expect(changes).toBeGreaterThan(10);
  const [fresh, cache] = [contentsOf(at("now/site")), contentsOf(at("now/game/.kiln-cache"))];

  /** Puts all back, interrupts the rebuild, and checks what is left and what the next build makes of it. */
  async function check(what: string, interrupt: () => Promise<unknown>): Promise<void> {
    rmSync(at("now"), { recursive: true });
    cpSync(at("before"), at("now"), { recursive: true });
    await interrupt();
    expect(readdirSync(at("now/game")).sort(), what).toEqual([".kiln-cache", ...Object.keys(NEW)].sort());
    for (const [name, text] of Object.entries(NEW)) expect(readFileSync(at(`now/game/${name}`), "utf8")).toBe(text);

    const site = contentsOf(at("now/site"));
    const whole = site["game.kiln"] === old["game.kiln"] ? old : fresh;
    for (const name of Object.keys(whole).filter((name) => !name.startsWith(".")))
      expect(
        site[name] === whole[name] || (STAYS_GOOD.includes(name) && site[name] === old[name]),
        `${what}: ${name}`,
      ).toBe(true);

    await succeeds(cli(...BUILD()));
    expect(contentsOf(at("now/site")), what).toEqual(fresh);
    expect(contentsOf(at("now/game/.kiln-cache")), what).toEqual(cache);
  }

  const every = Array.from({ length: changes }, (_, i) => i + 1);
  // One while it bakes, and one as the files go in place.
  return { check, milliseconds, points: IS_SLOW ? every : [3, changes - 7] };
}

test("a build that is killed or finds the disk full leaves the sources, the cache and a game whole", async () => {
  test.setTimeout(IS_SLOW ? 3_600_000 : 120_000);
  const { check, milliseconds, points } = await prepare();
  for (const point of points) {
    await check(`killed at change ${point}`, async () => expect((await withFault(`kill ${point}`)).code).toBe(-1));
    await check(`full at change ${point}`, async () => {
      const { code, stderr } = await withFault(`full ${point}`);
      expect(stderr).toMatch(code ? /^kiln: .*site.*: no space left on device\n$/ : /^$/);
    });
  }
  const moments = IS_SLOW ? 200 : 1;
  for (let moment = 0; moment < moments; moment++) {
    const timeout = Math.ceil(milliseconds * (0.3 + (0.8 * (moment + 0.5)) / moments));
    await check(`killed after ${timeout} ms`, () =>
      once(spawn(process.execPath, [CLI, ...BUILD()], { timeout, killSignal: "SIGKILL", stdio: "ignore" }), "exit"),
    );
  }
  if (IS_SLOW) console.log(`${points.length} changes to the disk, and ${moments} moments`);
});
