// The WebAssembly engine: its exports, its memory and its errors.
import type { Bytes } from "../types/data.ts";
import type { KilnStats } from "../types/public.ts";
import type { Failure } from "./messages.ts";

/** What src/platform/platform.js calls. */
export interface Hooks {
  log(text: string): void;
  post(channel: string, bytes: Bytes): void;
  display(maxRate: number, scale: number, width: number, height: number): void;
  fetchPack(file: string, wait: number): void;
  image(name: string): ImageBitmap | undefined;
  noteStack?(): void;
}

/** Emscripten's module: C's functions with an underscore before them, and three from platform.js. */
export type Engine = Record<`_${string}`, (...values: number[]) => number> & {
  heap(): Bytes;
  text(at: number): string;
  adopt(context: WebGL2RenderingContext): void;
};

/** Runs Emscripten's glue, which sees `api` as its `WebAssembly`. */
export type EngineFactory = (api: object, options: object) => Promise<Engine>;

let stackOfError: string | undefined;

export function instantiate(factory: EngineFactory, wasm: WebAssembly.Module, hooks: Hooks): Promise<Engine> {
  if (KILN_DEBUG) {
    Error.stackTraceLimit = 40;
    hooks.noteStack = () => {
      stackOfError = new Error().stack;
    };
  }
  return new Promise((resolve, reject) => {
    // The minimal glue expects bytes, not a compiled module, and would let a failure go unheard.
    const instantiate = (_: unknown, imports: WebAssembly.Imports) => ({
      // biome-ignore lint/suspicious/noThenProperty: it stands in for a promise.
      then: (start: (output: object) => void) =>
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => start({ instance }))
          .catch(reject),
    });
    factory({ __proto__: WebAssembly, instantiate }, { hooks, wasm }).then(resolve, reject);
  });
}

/** Throws the engine's pending error, if it has one. */
export function check(engine: Engine): void {
  const at = engine._error_take();
  if (at) throw { message: engine.text(at), stack: stackOfError } satisfies Failure;
}

export function toFailure(error: unknown): Failure {
  const { message = String(error), stack } = error as Failure;
  const trap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  return { message: trap ? `The game crashed: ${message}` : message, stack, trap };
}

/** Copies bytes, and a zero, to where they last until the next call. */
export function pass(engine: Engine, bytes: Uint8Array): number {
  const at = engine._host_scratch(bytes.length);
  engine.heap().set(bytes, at);
  return at;
}

export const passText = (engine: Engine, text: string) => pass(engine, new TextEncoder().encode(text));

export function readStats(engine: Engine, cpuMs: number): KilnStats {
  const words = (at: number, count: number) => [...new Uint32Array(engine.heap().buffer, at, count)];
  const [steps, frames, drawCalls, triangles, objects, heapBytes, allocations] = words(engine._app_stats(), 7);
  const stateHash = words(engine._app_state_hash(), 2).reduce(
    (low, word) => word.toString(16).padStart(8, "0") + low,
    "",
  );
  const memoryBytes = engine.heap().length;
  return { steps, frames, cpuMs, drawCalls, triangles, objects, memoryBytes, heapBytes, allocations, stateHash };
}
