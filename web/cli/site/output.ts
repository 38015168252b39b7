// Writes a build's files so that, whenever it stops, the folder holds a whole game: the old one or the new.
import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Files } from "../bake/game.ts";
import { LEDGER, readIfThere } from "../files.ts";
import { GENERATOR } from "./page.ts";

const PARTIAL = /^\.kiln-partial-(\d+)-/;

const partialPath = (path: string) => join(dirname(path), `.kiln-partial-${process.pid}-${basename(path)}`);

function writePartial(path: string, bytes: Uint8Array | string): void {
  try {
    writeFileSync(partialPath(path), bytes, { flush: true });
  } catch (error) {
    rmSync(partialPath(path), { force: true });
    throw Object.assign(error as Error, { path });
  }
}

/** The file is whole, old or new, at every moment. */
export function writeAtomically(path: string, bytes: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${path}: this is a folder`);
  writePartial(path, bytes);
  renameSync(partialPath(path), path);
}

const notOurs = (path: string) =>
  new Error(`${path} was not written by kiln build, so it is left alone; move it, or choose another -o`);

/** A page with no folder round it is known for Kiln's by its mark. */
export function writePage(path: string, html: Uint8Array): void {
  if (readIfThere(path)?.includes(GENERATOR) === false) throw notOurs(path);
  writeAtomically(path, html);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Takes away what this build, or a killed one, left half done. */
function sweep(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(PARTIAL.exec(name)?.[1]);
    if (pid && (pid === process.pid || !isRunning(pid))) rmSync(join(folder, name), { force: true });
  }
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
