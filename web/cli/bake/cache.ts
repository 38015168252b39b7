// A project's cache. It only saves time: a build goes on without it if it cannot be read or written.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { sweep, writeAtomically } from "../atomic.ts";

export class Cache {
  readonly folder: string;
  #isTidy = false;

  constructor(folder: string) {
    this.folder = folder;
  }

  read(name: string): Buffer | undefined {
    try {
      return readFileSync(join(this.folder, name));
    } catch {
      return undefined;
    }
  }

  write(name: string, bytes: Uint8Array): void {
    try {
      if (!this.#isTidy) {
        if (!existsSync(join(this.folder, ".gitignore")))
          writeAtomically(join(this.folder, ".gitignore"), "*\n", false);
        sweep(this.folder);
        this.#isTidy = true;
      }
      // ext4 waits for the disk when a file is renamed over another.
      rmSync(join(this.folder, name), { force: true });
      writeAtomically(join(this.folder, name), bytes, false);
    } catch {
      // The disk is full or read-only.
    }
  }

  /** The value kept under `name` if `isFresh` accepts it, or else a new one, which takes its place. */
  async keep<T>(name: string, isFresh: (kept: T) => boolean, make: () => Promise<T>): Promise<T> {
    try {
      const kept: T = deserialize(this.read(name) as Buffer);
      if (isFresh(kept)) return kept;
    } catch {
      // Absent or damaged.
    }
    const value = await make();
    this.write(name, serialize(value));
    return value;
  }

  /** The same for a value that depends only on `key`. */
  async keyed<T>(name: string, key: string, make: () => Promise<T>): Promise<T> {
    const kept = await this.keep<{ key: string; value: T }>(
      name,
      (kept) => kept.key === key,
      async () => ({ key, value: await make() }),
    );
    return kept.value;
  }
}
