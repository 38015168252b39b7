// Writes a file beside its place and then renames it, so that a kill or a full disk leaves no half of one.
import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const PARTIAL = /^\.kiln-partial-(\d+)-/;

export const partialPath = (path: string) => join(dirname(path), `.kiln-partial-${process.pid}-${basename(path)}`);

/** `flush` makes it outlast a power cut too. */
export function writePartial(path: string, bytes: Uint8Array | string, flush = true): void {
  try {
    writeFileSync(partialPath(path), bytes, { flush });
  } catch (error) {
    rmSync(partialPath(path), { force: true });
    throw Object.assign(error as Error, { path });
  }
}

/** The file is whole, old or new, at every moment. */
export function writeAtomically(path: string, bytes: Uint8Array | string, flush = true): void {
  mkdirSync(dirname(path), { recursive: true });
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${path}: this is a folder`);
  writePartial(path, bytes, flush);
  renameSync(partialPath(path), path);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Takes away what this build, or a killed one, left half done. */
export function sweep(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(PARTIAL.exec(name)?.[1]);
    if (pid && (pid === process.pid || !isRunning(pid))) rmSync(join(folder, name), { force: true });
  }
}
