// Watches folders one by one, which, unlike watching files, survives editors that save by renaming.
import { existsSync, type FSWatcher, readdirSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { LEDGER } from "../files.ts";

/** Hidden files, packages, and editors' backups. */
const IGNORED = /^\.|^node_modules$|~$/;
const MAX_FOLDERS = 2000;

export class Watcher {
  #watchers = new Map<string, FSWatcher>();
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Watches these folders and all below them. Call it again to take in new ones. */
  follow(roots: string[]): void {
    const before = this.#watchers;
    this.#watchers = new Map();
    const queue = [...roots];
    for (const folder of queue) {
      if (this.#watchers.size === MAX_FOLDERS) break;
      try {
        // A folder that was deleted and made again needs a new watcher.
        const { ino, birthtimeMs } = statSync(folder);
        const key = `${ino} ${birthtimeMs} ${folder}`;
        if (this.#watchers.has(key) || (!roots.includes(folder) && existsSync(join(folder, LEDGER)))) continue;
        this.#watchers.set(key, before.get(key) ?? this.#watch(folder));
        for (const entry of readdirSync(folder, { withFileTypes: true }))
          if (entry.isDirectory() && !IGNORED.test(entry.name)) queue.push(join(folder, entry.name));
      } catch (error) {
        if (!["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      }
    }
    for (const [key, watcher] of before) if (!this.#watchers.has(key)) watcher.close();
  }

  #watch(folder: string): FSWatcher {
    return watch(folder, (_, name) => IGNORED.test(name ?? "") || this.#changed()).on("error", this.#changed);
  }
}
