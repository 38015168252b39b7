// Compiles a C game with Emscripten and links it with the engine. Nothing unchanged is compiled or linked again.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, isAbsolute, join, resolve } from "node:path";
import { DIGEST_LENGTH, digest, filesIn, isWithin, LIB, readIfThere } from "../files.ts";
import { progress, say } from "../terminal.ts";
import type { Cache } from "./cache.ts";

/** Stands in the wasm for the runtime's name, which depends on the wasm. */
export const NAME_PLACEHOLDER = `game-${"0".repeat(DIGEST_LENGTH)}`;

const ARCHIVES = ["kiln", "inih", "meshoptimizer", "bullet"];
const TESTING = join(LIB, "assets/engine/testing");
/** A game that only defines a callback calls nothing that would link the part of the engine that calls it. */
const CALLERS = [
  { callbacks: /kiln_on_(action|axis|control)/, symbol: "input_init" },
  { callbacks: /kiln_on_message/, symbol: "page_receive" },
];
const IS_WINDOWS = process.platform === "win32";

export interface Linked {
  glue: string;
  wasm: Uint8Array;
  sourceMap?: string;
}

export interface CGame {
  folder: string;
  sources: string[];
  features: string[];
  mode: "debug" | "release";
  cache: Cache;
  /** Links the test runner in between the engine and the game. */
  isTest: boolean;
}

interface Compiled {
  /** The digest of each file that the compiler read. */
  inputs: [path: string, digest: string][];
  object: Uint8Array;
  warnings: string[];
}

function run(program: string, args: string[], cwd: string, showErrors = false): Promise<{ ok: boolean; text: string }> {
  // Emscripten's programs are batch files on Windows, which only a shell runs; `emscripten` keeps paths off its line.
  const child = spawn(program, args, { cwd, shell: IS_WINDOWS, stdio: ["ignore", "pipe", showErrors ? 2 : "pipe"] });
  let text = "";
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", (more) => (text += more));
  return new Promise((done) => {
    child.on("error", (error) => done({ ok: false, text: error.message }));
    child.on("close", (code) => done({ ok: code === 0, text }));
  });
}

async function findTools(): Promise<string> {
  if (IS_WINDOWS) return "";
  const { ok, text } = await run("bash", [join(LIB, "scripts/toolchain.sh")], LIB, true);
  if (!ok) throw new Error("a C game needs Emscripten 4.0.9 or later: put its emcc on PATH");
  return text.trim();
}

let tools: Promise<string> | undefined;

/** Fails with the tool's first error, and returns its warnings. */
async function emscripten(tool: string, args: string[], cwd: string, scratch: string): Promise<string[]> {
  tools ??= findTools();
  const list = join(scratch, `${digest(...args)}.rsp`);
  writeFileSync(list, args.map((arg) => `"${arg.replace(/["\\]/g, "\\$&")}"`).join("\n"));
  const { ok, text } = await run(join(await tools, tool), [IS_WINDOWS ? `"@${list}"` : `@${list}`], cwd);
  const lines = text.split(/\r?\n/).map((line) => line.replace(/^\.\//, "").replaceAll(join(scratch, "/"), ""));
  if (ok) return lines.filter((line) => /:\d+: warning: /.test(line));
  const errors = lines.filter((line) => /\berror: /.test(line));
  const more = errors.filter((line) => /:\d+: (fatal )?error: /.test(line)).length - 1;
  throw new Error(`${errors[0] ?? `${tool} failed: ${text}`}${more > 0 ? ` (and ${more} more)` : ""}`);
}

function flagsFor(stage: "compile" | "link", mode: string): string[] {
  const groups = JSON.parse(readFileSync(join(LIB, "flags.json"), "utf8"))[stage];
  return [...groups.common, ...groups[mode]].map((flag: string) => flag.replaceAll("{lib}", LIB));
}

/** The prerequisites in a Makefile rule. */
function parseDependencies(rule: string): string[] {
  const words = rule.replace(/\\\r?\n/g, " ").match(/(?:\\ |\S)+/g) ?? [];
  return words.slice(1).map((word) => word.replace(/\\([ #])|\$(\$)/g, "$1$2"));
}

/** Of the functions that no header declares, only those named like the engine's callbacks are mistakes. */
function reword(warning: string): string[] {
  const [, place, name] = /^(.*): warning: no previous prototype for function '(\w+)'/.exec(warning) ?? [];
  if (!name) return [warning];
  return name.startsWith("kiln_") ? [`${place}: warning: the engine has no callback ${name}, and never calls it`] : [];
}

function compileFile(game: CGame, source: string, scratch: string): Promise<Compiled> {
  const flags = [
    source.endsWith(".c") ? "-std=gnu23" : "-std=gnu++23",
    "-O2",
    "-Wall",
    "-Wmissing-prototypes",
    "-I.",
    `-I${join(LIB, "include")}`,
    ...flagsFor("compile", game.mode),
  ];
  if (game.isTest) flags.push(`-I${TESTING}`, "-Dkiln_on_message=kiln_tested_on_message");
  const key = digest(...flags);
  const digestOf = (path: string) => digest(readIfThere(resolve(game.folder, path)) ?? "");
  const isFresh = (kept: Compiled) => kept.inputs.every(([path, was]) => digestOf(path) === was);
  return game.cache.keep(`${digest(source, key)}.object`, isFresh, async () => {
    progress(`Compiling ${basename(source)}`, true);
    const output = join(scratch, digest(source));
    // Taken first, so that a save while the compiler runs is not mistaken for what it read.
    const before = digestOf(source);
    const args = [
      ...flags,
      "-c",
      isAbsolute(source) ? source : `./${source}`,
      "-o",
      output,
      "-MMD",
      "-MT",
      "object",
      "-MF",
      `${output}.d`,
    ];
    const warnings = await emscripten(source.endsWith(".c") ? "emcc" : "em++", args, game.folder, scratch);
    const read = parseDependencies(readFileSync(`${output}.d`, "utf8"));
    const inputs: Compiled["inputs"] = [
      [source, before],
      ...read.map((path) => [path, digestOf(path)] as [string, string]),
    ];
    return { inputs, object: readFileSync(output), warnings: warnings.flatMap(reword) };
  });
}

/** Gives the game's own files short names and their text, so that a browser can show them. */
function finishSourceMap(text: string, game: CGame, scratch: string): string {
  const map = JSON.parse(text);
  const own = (path: string) =>
    [resolve(game.folder, path), resolve(scratch, path)].find(
      (file) => isWithin(game.folder, file) && readIfThere(file),
    );
  const files: (string | undefined)[] = map.sources.map(own);
  map.sourcesContent = files.map((file) => (file ? readFileSync(file, "utf8") : null));
  map.sources = files.map((file, i) => file?.slice(game.folder.length + 1) ?? map.sources[i]);
  return JSON.stringify(map);
}

/** Terser moves each import to its one use, which esbuild does not. cmake/runtime.cmake does the same for Lua. */
async function compress(glue: string): Promise<string> {
  const { minify } = await import("terser");
  return (await minify(glue, { compress: { passes: 2 }, mangle: false })).code as string;
}

function link(game: CGame, objects: Uint8Array[], scratch: string): Promise<Linked> {
  const archives = ARCHIVES.map((name) => join(LIB, game.mode, `lib${name}.a`));
  const scripts = filesIn(join(LIB, "js")).map((name) => join(LIB, "js", name));
  const flags = [
    ...flagsFor("link", game.mode),
    ...(game.mode === "debug" ? ["-gsource-map"] : []),
    ...scripts.map((path) => `--js-library=${path}`),
    ...game.features.map((name) => `-Wl,--export-if-defined=kiln_feature_${name}`).sort(),
    ...CALLERS.filter(({ callbacks }) =>
      objects.some((object) => callbacks.test(Buffer.from(object).toString("latin1"))),
    ).map(({ symbol }) => `-Wl,-u,${symbol}`),
  ];
  const key = digest(...flags, ...objects, ...[...archives, ...scripts].map((path) => readFileSync(path)));
  return game.cache.keyed(`${game.isTest ? "test" : game.mode}.link`, key, async () => {
    progress("Linking", true);
    const files = game.sources.map((source, i) => join(scratch, `${i}-${basename(source).replace(/[^\w.]/g, "_")}.o`));
    for (const [i, file] of files.entries()) writeFileSync(file, objects[i]);
    const output = join(scratch, NAME_PLACEHOLDER);
    await emscripten("em++", [...files, ...archives, ...flags, "-o", `${output}.js`], game.folder, scratch).catch(
      ({ message }) => {
        throw new Error(
          message.replace(/^wasm-ld: error: (\d+)-\S+\.o(?=: )/, (_: string, i: number) => game.sources[i]),
        );
      },
    );
    const map = readIfThere(`${output}.wasm.map`)?.toString();
    const glue = readFileSync(`${output}.js`, "utf8");
    return {
      glue: game.mode === "release" ? await compress(glue) : glue,
      wasm: readFileSync(`${output}.wasm`),
      sourceMap: map && finishSourceMap(map, game, scratch),
    };
  });
}

export async function compileGame(game: CGame): Promise<Linked> {
  if (game.isTest) game = { ...game, sources: [...game.sources, join(TESTING, "runner.c")] };
  const scratch = mkdtempSync(join(tmpdir(), "kiln-"));
  try {
    const objects: Uint8Array[] = [];
    const pending = game.sources.entries();
    const work = async () => {
      for (const [i, source] of pending) {
        const { object, warnings } = await compileFile(game, source, scratch);
        objects[i] = object;
        warnings.forEach(say);
      }
    };
    for (const result of await Promise.allSettled(Array.from({ length: availableParallelism() }, work)))
      if (result.status === "rejected") throw result.reason;
    return await link(game, objects, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
