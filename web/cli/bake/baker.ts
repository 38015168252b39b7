// The wasm baker: src/bake/wasm/exports.c. Each build gets a fresh instance.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { digest, LIB } from "../files.ts";
import { Host } from "./host.ts";
import type { Project } from "./project.ts";

export interface Control {
  keys: string;
  action: string;
}

export interface BuildReport {
  title: string | null;
  description: string;
  controls: string | Control[];
  /** The C and C++ files; none in a Lua game. */
  sources: string[];
  features: string[];
  /** The assets that were not in the cache. */
  built: string[];
  warnings: string[];
}

export interface Entry {
  name: string;
  kind: string;
  size: number;
  /** Only for what a running game cannot take anew, such as a script. */
  hash?: number;
}

export interface Pack {
  file: string;
  entries: Entry[];
  /** Not yet zipped. */
  bytes: Uint8Array;
}

interface Module {
  HEAPU8: Uint8Array;
  UTF8ToString(pointer: number): string;
  _baker_alloc(size: number): number;
  [exported: `_${string}`]: (...values: number[]) => number;
}

async function compile() {
  const wasm = readFileSync(join(LIB, "baker.wasm"));
  const [code, glue] = await Promise.all([
    WebAssembly.compile(wasm),
    import(pathToFileURL(join(LIB, "baker.js")).href),
  ]);
  return { code, create: glue.default, id: digest(wasm) };
}

let compiled: ReturnType<typeof compile> | undefined;

export class Baker {
  readonly host: Host;
  #module: Module;
  #id: string;

  private constructor(host: Host, module: Module, id: string) {
    this.host = host;
    this.#module = module;
    this.#id = id;
  }

  static async start(project: Project): Promise<Baker> {
    compiled ??= compile();
    const { code, create, id } = await compiled;
    const host = new Host(project);
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(code, imports).then(done);
    return new Baker(host, await create({ host, instantiateWasm }), id);
  }

  /** Calls an export that answers in JSON. Strings and bytes are copied in. */
  call<T>(name: string, ...values: (number | string | Uint8Array)[]): T {
    const module = this.#module;
    const numbers = values.map((value) => {
      if (typeof value === "number") return value;
      const bytes = typeof value === "string" ? Buffer.from(value) : value;
      const pointer = module._baker_alloc(bytes.length + 1) >>> 0;
      module.HEAPU8.set(bytes, pointer);
      return pointer;
    });
    const answer = JSON.parse(module.UTF8ToString(module[`_${name}`](...numbers) >>> 0));
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  /** Builds the whole project, or only `file` and what it refers to. */
  build(debug: boolean, file?: string): BuildReport {
    return this.call("baker_build", this.#id, Number(debug), file ?? 0);
  }

  /** Lays out what `build` made. The first is game.kiln. */
  pack(runtime: string): Pack[] {
    const { packs } = this.call<{ packs: Pack[] }>("baker_pack", runtime);
    return packs.map((pack) => ({ ...pack, bytes: this.host.outputs.get(pack.file) as Uint8Array }));
  }
}
