// From a project to the files that a page needs to play it: kiln.js, the packs and a runtime.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { digest, filesIn, LIB } from "../files.ts";
import { runtimeScript } from "../runtime-script.ts";
import { say } from "../terminal.ts";
import { Baker, type BuildReport, type Pack } from "./baker.ts";
import type { Cache } from "./cache.ts";
import { compileGame, type Linked, NAME_PLACEHOLDER } from "./compiler.ts";
import type { Project } from "./project.ts";

export type Files = Map<string, Uint8Array>;

export interface Game extends BuildReport {
  title: string;
  /** The name of the runtime's .js and .wasm. */
  runtime: string;
  packs: Pack[];
  files: Files;
  cache: Cache;
  /** The folders that it may have read from. */
  folders: string[];
}

export interface GameOptions {
  debug: boolean;
  /** Leaves packs uncompressed, for a server on this machine. */
  quick?: boolean;
  /** Test files to compile into a C game. */
  cTests?: string[];
}

const GZIP_SYSTEM_AT = 9;
const BEST_COMPRESSION_UP_TO = 4 << 20;

export async function zip(bytes: Uint8Array, quick = false): Promise<Uint8Array> {
  const level = quick ? 0 : bytes.length <= BEST_COMPRESSION_UP_TO ? 9 : 6;
  // Less memory makes shorter blocks, which suit most packs, but not those that are mostly images.
  const memLevels = level === 9 ? [6, 8] : [8];
  const tries = await Promise.all(memLevels.map((memLevel) => promisify(gzip)(bytes, { level, memLevel })));
  const [zipped] = tries.sort((a, b) => a.length - b.length);
  zipped[GZIP_SYSTEM_AT] = 255; // "unknown", so that the bytes do not tell Windows from Linux
  return zipped;
}

function prebuilt(name: string, mode: string): Linked {
  const path = join(LIB, mode, name);
  return { glue: readFileSync(`${path}.js`, "utf8"), wasm: readFileSync(`${path}.wasm`) };
}

/** The smallest prebuilt runtime that has the game's features. */
function luaRuntime(features: string[], debug: boolean): string {
  const omits: Record<string, string[]> = JSON.parse(readFileSync(join(LIB, "flags.json"), "utf8")).luaRuntimesOmit;
  const fits = (name: string) => !(debug && name.includes("lean")) && !omits[name].some((it) => features.includes(it));
  return Object.keys(omits).find(fits) as string;
}

let webDigest: string | undefined;

async function buildRuntime(project: Project, report: BuildReport, cache: Cache, { debug, cTests = [] }: GameOptions) {
  const { sources, features } = report;
  const mode = debug ? "debug" : "release";
  const stem = sources.length ? "game" : luaRuntime(features, debug);
  const { glue, wasm, sourceMap } = sources.length
    ? await compileGame({
        folder: project.folder,
        sources: [...sources, ...cTests],
        features,
        mode,
        cache,
        isTest: cTests.length > 0,
      })
    : prebuilt(stem, mode);

  const web = join(LIB, "web");
  webDigest ??= digest(readFileSync(join(LIB, "cli.js")), ...filesIn(web).map((name) => readFileSync(join(web, name))));
  const script = await cache.keyed(`${mode}.script`, digest(webDigest, glue, ...features), () =>
    runtimeScript({ lib: LIB, glue, features, debug }),
  );
  const name = `${stem}-${digest(script, wasm)}`;
  const named = Buffer.from(wasm);
  const files: Files = new Map([
    [`${name}.js`, Buffer.from(script)],
    [`${name}.wasm`, named],
  ]);
  if (sourceMap) {
    const at = named.lastIndexOf(`${NAME_PLACEHOLDER}.wasm.map`);
    if (at >= 0) named.write(name, at);
    files.set(`${name}.wasm.map`, Buffer.from(sourceMap));
  }
  return { name, files };
}

export async function buildGame(project: Project, options: GameOptions): Promise<Game> {
  const baker = await Baker.start(project);
  const { cache, readable } = baker.host;
  const report = baker.build(options.debug);
  for (const warning of report.warnings) say(`warning: ${warning}`);
  const { name, files } = await buildRuntime(project, report, cache, options);
  const packs = baker.pack(name);
  // In this order a file comes after all that it names.
  for (const { file, bytes } of packs.toReversed()) files.set(file, await zip(bytes, options.quick));
  files.set("kiln.js", readFileSync(join(LIB, "kiln.js")));
  return { ...report, title: report.title ?? project.name, runtime: name, packs, files, cache, folders: readable };
}
