// What the demo games' specs share.
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bake, expect, type Game, ROOT } from "../support/index.ts";

/** Checks a release build: every file of it, as stored and before any compression by the server. */
export async function expectSmallDownload(name: string): Promise<void> {
  const site = await bake(`assets/demos/${name}`, { release: true });
  const bytes = readdirSync(site).reduce((sum, file) => sum + statSync(join(site, file)).size, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(1_500_000);
}

/** With KILN_SAVE_REPLAYS set, keeps the play so far for the benchmark. Open the game with the attribute `record`. */
export async function saveReplay(game: Game, name: string): Promise<void> {
  if (!process.env.KILN_SAVE_REPLAYS) return;
  const bytes = await game.evaluate(async (element) => [
    ...new Uint8Array(await (await element.recording()).arrayBuffer()),
  ]);
  const folder = join(ROOT, "tests/bench/replays");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.kilnreplay`), Buffer.from(bytes));
}
