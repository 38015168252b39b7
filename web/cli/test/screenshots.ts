// Compares a test's screenshot with the one that the author has accepted.
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { PNG } from "pngjs";
import { writeAtomically } from "../atomic.ts";
import { readIfThere } from "../files.ts";
import { say } from "../terminal.ts";

/** Of 255. A pixel whose channels are all this close is the same. */
const CHANNEL_TOLERANCE = 8;

/** Turns `expected` into a pale copy with the differing pixels in red, and returns their share. */
function markDifferences(expected: PNG, actual: PNG): number {
  let differing = 0;
  for (let at = 0; at < expected.data.length; at += 4) {
    const differs = [0, 1, 2].some((i) => Math.abs(expected.data[at + i] - actual.data[at + i]) > CHANNEL_TOLERANCE);
    const pale = 191 + expected.data[at + 1] / 4;
    expected.data.set(differs ? [255, 0, 0, 255] : [pale, pale, pale, 255], at);
    differing += Number(differs);
  }
  return differing / (expected.width * expected.height);
}

export interface Screenshot {
  screenshot: string;
  /** The share of pixels that may differ. */
  tolerance: number;
}

/** Fails with the cause, unless it matches or `update` accepts it. */
export async function checkScreenshot(
  folder: string,
  shot: Screenshot,
  picture: Buffer,
  update: boolean,
): Promise<void> {
  if (!/^[\p{L}\p{N}_][\p{L}\p{N}_ -]{0,99}$/u.test(shot.screenshot))
    throw new Error(`a screenshot's name has letters, digits, spaces, _ and -, unlike "${shot.screenshot}"`);
  const { PNG } = await import("pngjs");
  const [name, actualName, diffName] = ["", ".actual", ".diff"].map(
    (part) => `tests/screenshots/${shot.screenshot}${part}.png`,
  );
  for (const stale of [actualName, diffName]) rmSync(join(folder, stale), { force: true });

  const compare = (): string | undefined => {
    const stored = readIfThere(join(folder, name));
    if (!stored) return `${name} is not there yet`;
    const actual = PNG.sync.read(picture);
    let expected: PNG;
    try {
      expected = PNG.sync.read(stored);
    } catch {
      return `${name} is not a whole PNG`;
    }
    if (expected.width !== actual.width || expected.height !== actual.height)
      return `${name} is ${expected.width}x${expected.height}, and the game's picture is ${actual.width}x${actual.height}`;
    const share = markDifferences(expected, actual);
    if (share <= shot.tolerance) return undefined;
    if (!update) writeAtomically(join(folder, diffName), PNG.sync.write(expected));
    return `${(share * 100).toFixed(2)}% of the pixels differ from ${name}, as ${diffName} shows`;
  };
  const difference = compare();
  if (!difference) return;
  writeAtomically(join(folder, update ? name : actualName), picture);
  if (!update) throw new Error(`${difference}; --update accepts ${actualName}`);
  say(`Wrote ${name}`);
}
