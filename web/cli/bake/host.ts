// The baker's view of the machine: src/bake/host.h, for one build.
import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { isWithin, LEDGER, LIB, readIfThere } from "../files.ts";
import { plainGltf } from "../gltf/plain.ts";
import { progress } from "../terminal.ts";
import { Cache } from "./cache.ts";
import type { Project } from "./project.ts";

/** `Root` in host.h. */
const [PROJECT, ENGINE, CACHE] = [0, 1, 2];
const MAX_LISTED = 100_000;
const MAX_FILE_BYTES = 1 << 30;

/** Names that differ only in case or in how an accent is encoded are the same on some systems, so on all. */
const folded = (name: string) => name.normalize().toLowerCase();

export class Host {
  /** The unzipped packs, by file name. */
  readonly outputs = new Map<string, Uint8Array>();
  readonly cache: Cache;
  readonly plainGltf = plainGltf;
  /** The project's folder, then those that its manifest includes. */
  readonly readable: string[];
  #project: Project;
  #engine = realpathSync(join(LIB, "assets/engine"));
  #folders = new Map<string, Map<string, Dirent[]>>();

  constructor(project: Project) {
    this.#project = project;
    this.cache = new Cache(project.cacheFolder);
    this.readable = [project.folder];
    // Models often come as source/model.fbx beside textures/.
    if (project.file) this.readable.push(dirname(project.folder));
  }

  #base(root: number): string {
    return root === ENGINE ? this.#engine : this.#project.folder;
  }

  #entries(folder: string): Map<string, Dirent[]> {
    let entries = this.#folders.get(folder);
    if (entries) return entries;
    entries = new Map();
    this.#folders.set(folder, entries);
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1)))
        entries.set(folded(entry.name), [...(entries.get(folded(entry.name)) ?? []), entry]);
    } catch {
      // Not a folder, or not one that this user may list: nothing is found in it.
    }
    return entries;
  }

  /** The parts of the path as they are on disk, and its entry unless the way leads through a link or upwards. */
  #spell(root: number, path: string): { parts: string[]; plain?: Dirent } | undefined {
    if (isAbsolute(path)) return undefined;
    const parts: string[] = [];
    let folder = this.#base(root);
    let entry: Dirent | undefined;
    let isPlain = true;
    for (const part of path.split("/").filter(Boolean)) {
      if (parts.length) folder = join(folder, parts[parts.length - 1]);
      const alike = this.#entries(folder).get(folded(part));
      entry = alike?.find(({ name }) => name === part) ?? alike?.[0];
      if (!entry && part !== "..") return undefined;
      isPlain &&= entry?.isSymbolicLink() === false;
      parts.push(entry?.name ?? part);
    }
    return { parts, plain: isPlain ? entry : undefined };
  }

  /** Links count by where they lead. */
  #mayRead(root: number, path: string): boolean {
    if (!existsSync(path)) return false;
    const real = realpathSync(path);
    return (root === ENGINE ? [this.#engine] : this.readable).some((folder) => isWithin(folder, real));
  }

  #locate(root: number, path: string): { name: string; file: string } | undefined {
    const { parts, plain } = this.#spell(root, path) ?? {};
    if (!parts) return undefined;
    const file = join(this.#base(root), ...parts);
    // A build asks for every file several times, so the folder's listing answers wherever it can.
    if (!(plain ? plain.isFile() : this.#mayRead(root, file) && statSync(file).isFile())) return undefined;
    return { name: parts.join("/").normalize(), file };
  }

  find(root: number, path: string): string | undefined {
    return root === PROJECT && this.#project.overlay.has(path) ? path : this.#locate(root, path)?.name;
  }

  read(root: number, path: string): Uint8Array | undefined {
    if (root === CACHE) return this.cache.read(path);
    const text = root === PROJECT ? this.#project.overlay.get(path) : undefined;
    if (text !== undefined) return Buffer.from(text);
    const file = this.#locate(root, path)?.file;
    if (file && (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_FILE_BYTES)
      throw new Error(`${path}: a source file may hold at most 1 GB`);
    return file ? readIfThere(file) : undefined;
  }

  list(root: number, folder: string): string[] {
    const start = this.#spell(root, folder)?.parts;
    if (!start || !this.#mayRead(root, join(this.#base(root), ...start))) return [];
    const paths: string[] = [];
    const queue = [{ parts: start, ancestors: [] as string[] }];
    for (const { parts, ancestors } of queue) {
      const here = realpathSync(join(this.#base(root), ...parts));
      const entries = this.#entries(here);
      if (ancestors.includes(here) || (parts.length && entries.has(LEDGER))) continue;
      for (const entry of [...entries.values()].flat()) {
        const path = join(here, entry.name);
        if (/^\.|^node_modules$|\n/.test(entry.name) || (entry.isSymbolicLink() && !this.#mayRead(root, path)))
          continue;
        const kind = entry.isSymbolicLink() ? statSync(path) : entry;
        if (kind.isDirectory()) queue.push({ parts: [...parts, entry.name], ancestors: [...ancestors, here] });
        else if (kind.isFile()) paths.push([...parts, entry.name].join("/").normalize());
      }
      if (paths.length + queue.length <= MAX_LISTED) continue;
      if (this.#project.file) break;
      throw new Error(`${this.#project.folder}: a project may hold at most ${MAX_LISTED} files`);
    }
    return paths.sort();
  }

  write(root: number, name: string, bytes: Uint8Array): void {
    if (root === CACHE) this.cache.write(name, bytes);
    else this.outputs.set(name, bytes);
  }

  include(folder: string): void {
    const path = resolve(this.#project.folder, folder);
    if (!existsSync(path)) throw new Error(`AssetsToBuild.lua: include: the folder "${folder}" was not found`);
    this.readable.push(realpathSync(path));
  }

  progress(path: string, activity: string, fraction: number): void {
    progress(`${path}: ${activity}${fraction > 0 ? ` ${Math.round(fraction * 100)}%` : ""}`);
  }
}
