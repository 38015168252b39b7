// A project's cache. It only saves time: a build goes on without it if it cannot be read or written.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";

export class Cache {
  readonly folder: string;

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
    const partial = join(this.folder, `${name}.${process.pid}`);
    try {
      mkdirSync(this.folder, { recursive: true });
      if (!existsSync(join(this.folder, ".gitignore"))) writeFileSync(join(this.folder, ".gitignore"), "*\n");
      writeFileSync(partial, bytes);
      // ext4 waits for the disk when a file is renamed over another.
      rmSync(join(this.folder, name), { force: true });
      renameSync(partial, join(this.folder, name));
    } catch {
      if (existsSync(partial)) rmSync(partial);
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
