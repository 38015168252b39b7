// Bakes test projects with `kiln build`, once for each state of the project and of lib/.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";

export const ROOT = resolve(import.meta.dirname, "../../..");
const BAKED = join(ROOT, "build/fixtures");

/** A folder, from the repository's root, or files by name. Without a manifest, files get one that lists them all. */
export type Project = string | Record<string, string | Uint8Array>;

export interface BakeOptions {
  /** Builds are debug unless this is set. */
  release?: boolean;
  /** For a project given as files with no manifest. */
  features?: string[];
  singleFile?: boolean;
}

function filesIn(folder: string): string[] {
  return (readdirSync(folder, { recursive: true }) as string[])
    .filter((name) => !name.includes(".kiln-cache") && statSync(join(folder, name)).isFile())
    .sort();
}

function filesOf(project: Project, features: string[]): Record<string, string | Uint8Array> {
  if (typeof project === "string") {
    const folder = resolve(ROOT, project);
    return Object.fromEntries(filesIn(folder).map((name) => [name, readFileSync(join(folder, name))]));
  }
  const list = (names: string[]) => `{ ${names.map((name) => JSON.stringify(name)).join(", ")} }`;
  const assets = Object.keys(project).filter((name) => !/\.(c|cpp|h|glsl|vert|frag)$/.test(name));
  return { "AssetsToBuild.lua": `return { assets = ${list(assets)}, features = ${list(features)} }`, ...project };
}

let libKey: string | undefined;

/** Bakes for an older lib/ are of no more use, so they go. */
function folderForThisLib(): string {
  if (!libKey) {
    const lib = join(ROOT, "lib");
    const stamps = filesIn(lib).map((name) => `${name} ${statSync(join(lib, name)).mtimeMs}`);
    libKey = createHash("sha1").update(stamps.join("\n")).digest("hex").slice(0, 8);
    mkdirSync(BAKED, { recursive: true });
    for (const name of readdirSync(BAKED))
      if (name !== libKey) rmSync(join(BAKED, name), { recursive: true, force: true });
  }
  return join(BAKED, libKey);
}

/** Returns the folder that `kiln build` wrote. Do not change it: other tests share it. */
export async function bake(
  project: Project,
  { release, features = [], singleFile }: BakeOptions = {},
): Promise<string> {
  const files = Object.entries(filesOf(project, features));
  const flags = [...(release ? [] : ["--debug"]), ...(singleFile ? ["--single-file"] : [])];
  const hash = createHash("sha1").update(`${flags}`);
  for (const [name, contents] of files) hash.update(`\0${name}\0`).update(contents);
  const folder = join(folderForThisLib(), hash.digest("hex").slice(0, 12));
  const output = join(folder, "site");
  if (existsSync(output)) return output;

  const source = join(folder, "source");
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(source, name)), { recursive: true });
    writeFileSync(join(source, name), contents);
  }
  const partial = join(folder, `site-${process.pid}`);
  const command = [join(ROOT, "lib/cli.js"), "build", source, "-o", partial, "--no-poster", ...flags];
  await promisify(execFile)(process.execPath, command).catch(({ stderr, stdout }) => {
    throw new Error(`kiln build failed:\n${stderr}${stdout}`);
  });
  if (!existsSync(output)) renameSync(partial, output);
  return output;
}

/** A copy of a baked folder that a test may damage. */
export function copyOf(baked: string, to: string): string {
  cpSync(baked, to, { recursive: true });
  return to;
}
