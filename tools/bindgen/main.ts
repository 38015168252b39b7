// bindgen GENERATED LIB, from the root of the checkout: turns the public headers and src/script/api into the Lua
// runtimes' bindings and the API reference (in GENERATED) and the LuaLS definitions (in LIB).
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveApi } from "./api.ts";
import { writeBinding } from "./binding.ts";
import { parseHeader } from "./headers.ts";
import { writeDefinitions } from "./luals.ts";
import { parsePrelude } from "./preludes.ts";
import { writeReference } from "./reference.ts";
import { SourceError } from "./source.ts";

const read = (file: string) => readFileSync(file, "utf8");

// An untouched file triggers no rebuild.
function write(file: string, text: string) {
  if (existsSync(file) && read(file) === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function generate(generated: string, lib: string) {
  const included = [...read("src/kiln.h").matchAll(/^#include "(.*)"$/gm)].map((match) => `src/${match[1]}`);
  const headers = included.map((file) => parseHeader(file, read(file)));
  const api = resolveApi(headers);

  const byHand = readdirSync("src/script/api")
    .sort()
    .map((name) => `src/script/api/${name}`);
  const opener = /^void (script_open_\w+)\(/gm;
  const modules = byHand.flatMap((file) => [...read(file).matchAll(opener)].map((match) => match[1]));
  const luaFiles = ["src/script/environment.lua", ...byHand.filter((file) => file.endsWith(".lua"))];
  const preludes = luaFiles.map((file) => parsePrelude(file, read(file)));
  const embedded = preludes.filter(({ name }) => !name.endsWith(".d.lua"));

  const runtimes: Record<string, string[]> = JSON.parse(read("cmake/flags.json")).luaRuntimesOmit;
  for (const [name, omitted] of Object.entries(runtimes))
    write(join(generated, `${name}.c`), writeBinding(api, modules, embedded, omitted));
  write(join(generated, "api.md"), writeReference(api, headers, preludes));
  write(join(lib, "lua/kiln.lua"), writeDefinitions(api, preludes));
}

try {
  generate(process.argv[2], process.argv[3]);
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exit(1);
}
