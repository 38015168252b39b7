// Fetches a game's files. Every failure names its file.

import type { Bytes } from "../types/data.ts";
import { fileName } from "./file-name.ts";
import { PROTOCOL, type Runtime } from "./protocol.ts";

// From src/pack/formats.h.
const HEADER_BYTES = 64;
const SIZE_AT = 8;
const RUNTIME_AT = 16;
const PACK_MAX_BYTES = 256 << 20;

export type Progress = (loaded: number, total: number) => void;

class Named extends Error {}

/** Gives a browser's bare error a file and a cause. */
const blame = (message: string) => (error: unknown) => {
  throw error instanceof Named ? error : new Named(message, { cause: error });
};

export class Downloads {
  #base: URL;
  #signal: AbortSignal;
  #sources: HTMLSourceElement[];
  #progress: Progress;
  #loaded = 0;
  #total = 0;

  /** A `<source data-file>` among `sources` stands in for the file of that name. */
  constructor(base: URL, sources: HTMLSourceElement[], signal: AbortSignal, progress: Progress) {
    this.#base = base;
    this.#sources = sources;
    this.#signal = signal;
    this.#progress = progress;
  }

  /** No file means the game's own pack. */
  #address(file?: string): string {
    const name = file ?? fileName(this.#base);
    const source = this.#sources.find((source) => source.dataset.file === name);
    return source?.src ?? new URL(file?.replace(/[^/]+/g, encodeURIComponent) ?? "", this.#base).href;
  }

  async #open(file: string | undefined, cache?: RequestCache): Promise<ReadableStream<Bytes>> {
    const failure = `${file ?? fileName(this.#base)} could not be downloaded`;
    const response = await fetch(this.#address(file), { signal: this.#signal, cache }).catch(blame(`${failure}.`));
    if (!response.ok || !response.body) throw new Named(`${failure} (HTTP ${response.status}).`);
    // A compressed response's length says nothing of what comes out of it.
    const length = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
    const reader = response.body.getReader();
    let unannounced = length;
    this.#total += length;
    return new ReadableStream({
      pull: async (stream) => {
        const { value } = await reader.read().catch(blame(`${failure}: the connection broke.`));
        if (!value) return stream.close();
        this.#loaded += value.length;
        this.#total += Math.max(0, value.length - unannounced);
        unannounced = Math.max(0, unannounced - value.length);
        this.#progress(this.#loaded, this.#total);
        stream.enqueue(value);
      },
    });
  }

  async bytes(file: string): Promise<Bytes> {
    return new Uint8Array(await new Response(await this.#open(file)).arrayBuffer());
  }

  /** Unzips a pack as it comes, and tells `onRuntime` as soon as its header has. */
  async pack(file?: string, onRuntime?: (name: string) => void, cache?: RequestCache): Promise<Bytes> {
    const damaged = `${file ?? fileName(this.#base)} is damaged, or is not a Kiln pack.`;
    const reader = (await this.#open(file, cache)).pipeThrough(new DecompressionStream("gzip")).getReader();
    let pack = new Uint8Array(0);
    let filled = 0;
    for (;;) {
      const { value } = await reader.read().catch(blame(damaged));
      if (!value) break;
      if (filled < HEADER_BYTES) {
        const head = new Uint8Array(filled + value.length);
        head.set(pack);
        head.set(value, filled);
        pack = head;
        if (head.length >= HEADER_BYTES) {
          const size = new DataView(head.buffer).getUint32(SIZE_AT, true);
          const text = String.fromCharCode(...head.subarray(0, HEADER_BYTES));
          const runtime = text.slice(RUNTIME_AT).split("\0")[0];
          // The runtime is run as a script, so its name must not lead anywhere else.
          const named = (onRuntime ? /^\w[\w.-]*$/ : /^/).test(runtime);
          if (!text.startsWith("KILN") || !named || size < head.length || size > PACK_MAX_BYTES)
            throw new Named(damaged);
          onRuntime?.(runtime);
          pack = new Uint8Array(size);
          pack.set(head);
        }
      } else if (filled + value.length > pack.length) throw new Named(damaged);
      else pack.set(value, filled);
      filled += value.length;
    }
    if (filled < HEADER_BYTES || filled < pack.length) throw new Named(damaged);
    return pack;
  }

  /** Compiles while it downloads, whatever type the server calls the file. */
  async wasm(runtime: string): Promise<WebAssembly.Module> {
    const file = `${runtime}.wasm`;
    const response = new Response(await this.#open(file), { headers: { "content-type": "application/wasm" } });
    return WebAssembly.compileStreaming(response).catch((error) =>
      blame(`${file} is damaged, or this page or browser will not run it.\n${error.message}`)(error),
    );
  }

  async script(runtime: string): Promise<Runtime> {
    const file = `${runtime}.js`;
    const script: Runtime = await importScript(this.#address(file)).catch(blame(`${file} could not be downloaded.`));
    if (script.protocol !== PROTOCOL)
      throw new Named(`${file} and kiln.js come from different releases of Kiln. Build the game again.`);
    return script;
  }
}

/** A browser remembers a failed import for good, so a retry needs another address. */
const failedImports = new Map<string, number>();

async function importScript(address: string): Promise<Runtime> {
  const failures = failedImports.get(address) ?? 0;
  try {
    return await import(failures ? `${address}?${failures}` : address);
  } catch (error) {
    failedImports.set(address, failures + 1);
    throw error;
  }
}
