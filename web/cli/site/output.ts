// Writes a build's files so that, whenever it stops, the folder holds a whole game: the old one or the new.
import { lstatSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { partialPath, sweep, writeAtomically, writePartial } from "../atomic.ts";
import type { Files } from "../bake/game.ts";
import { LEDGER, readIfThere } from "../files.ts";
import { GENERATOR } from "./page.ts";

const notOurs = (path: string) =>
  new Error(`${path} was not written by kiln build, so it is left alone; move it, or choose another -o`);

/** A page with no folder round it is known for Kiln's by its mark. */
export function writePage(path: string, html: Uint8Array): void {
  if (readIfThere(path)?.includes(GENERATOR) === false) throw notOurs(path);
  writeAtomically(path, html);
}

/** Files go in place in their order. The ledger says which are Kiln's: no other is replaced or deleted. */
export function writeFolder(folder: string, files: Files): void {
  const at = (name: string) => join(folder, name);
  if (lstatSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new Error(`${folder}: this is a file, not a folder`);
  mkdirSync(folder, { recursive: true });
  const ledger = readIfThere(at(LEDGER))?.toString() ?? "";
  const owned = ledger.split(/\r?\n/).filter((name) => /^[\w-][\w.-]*$/.test(name));
  const changed = [...files].filter(([name, bytes]) => !readIfThere(at(name))?.equals(bytes));
  for (const [name] of changed)
    if (!owned.includes(name) && lstatSync(at(name), { throwIfNoEntry: false })) throw notOurs(at(name));

  const record = (names: string[]) => writeAtomically(at(LEDGER), `${[...new Set(names)].sort().join("\n")}\n`);
  try {
    sweep(folder);
    for (const [name, bytes] of changed) writePartial(at(name), bytes);
    record([...owned, ...files.keys()]);
    for (const [name] of changed) renameSync(partialPath(at(name)), at(name));
    const stale = owned.filter((name) => !files.has(name));
    for (const name of stale) rmSync(at(name), { force: true });
    if (stale.length) record([...files.keys()]);
  } finally {
    sweep(folder);
  }
}
