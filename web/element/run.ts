// One run of a game, from its first request to its end.
import { claim, giveUp, type Holder } from "./contexts.ts";
import { Downloads, type Progress } from "./download.ts";
import type { Session, Stage } from "./protocol.ts";

export interface RunOptions
  extends Pick<Stage, "element" | "surface" | "seed" | "size" | "canvas" | "emit" | "release" | "fail"> {
  src: string;
  cache?: RequestCache;
  progress: Progress;
  /** How much the game needs its context. */
  need(): number;
  /** Its context is about to go to another game. */
  parking(): void;
}

const LOADING_NEED = 100;

/** By a pack's address, the runtime that it will probably name. */
export const expectedRuntimes = new Map<string, string>();

export class Run {
  /** Resolves at the first frame. */
  readonly ready: Promise<Session>;
  /** From the first frame on. */
  session?: Session;
  #abort = new AbortController();
  #holder?: Holder;
  #downloads?: Downloads;

  constructor(options: RunOptions) {
    this.ready = this.#start(options);
    this.ready.catch((error) => this.#abort.signal.aborted || options.fail(error));
  }

  async #start(options: RunOptions): Promise<Session> {
    const { signal } = this.#abort;
    const { element, cache } = options;
    if (!options.src) throw new Error("<kiln-game> needs a src.");
    const url = new URL(options.src, element.baseURI);
    const downloads = new Downloads(url, [...element.querySelectorAll("source")], signal, options.progress);
    this.#downloads = downloads;

    const request = (runtime: string) => {
      const files = { script: downloads.script(runtime), wasm: downloads.wasm(runtime) };
      for (const file of Object.values(files)) file.catch(() => {});
      return { runtime, ...files };
    };
    // The runtime is asked for along with the pack if it can be guessed. The pack's first bytes have the last word.
    let pack!: Stage["pack"];
    const named = new Promise<string>((resolve, reject) => {
      pack = downloads.pack(undefined, resolve, cache);
      pack.catch(reject);
    });
    const guess = !cache && expectedRuntimes.get(url.href);
    const early = guess ? request(guess) : undefined;
    const runtime = await named;
    const files = early?.runtime === runtime ? early : request(runtime);
    const script = await files.script;
    signal.throwIfAborted();

    const session = script.launch({
      ...options,
      url,
      runtime,
      signal,
      pack,
      wasm: files.wasm,
      download: (file, gzipped) => (gzipped ? downloads.pack(file) : downloads.bytes(file)),
      fail: (error) => signal.aborted || options.fail(error),
    });
    this.#holder = {
      need: () => (this.session ? options.need() : LOADING_NEED),
      attach: session.attach,
      async park() {
        await session.ready;
        const parked = session.park();
        options.parking();
        await parked;
      },
    };
    claim(this.#holder, signal);
    await session.ready;
    this.session = session;
    return session;
  }

  /** The session, once it has drawn its first frame and holds a context. */
  async drawing(): Promise<Session> {
    const session = await this.ready;
    await claim(this.#holder as Holder, this.#abort.signal);
    return session;
  }

  async remount(file: string): Promise<void> {
    await this.ready;
    const pack = await (this.#downloads as Downloads).pack(file, undefined, "no-cache");
    await (await this.drawing()).remount(file, pack);
  }

  /** Stops downloads, and frees the worker, the context, the audio and the listeners. */
  end(reason: Error): void {
    this.#abort.abort(reason);
    if (this.#holder) giveUp(this.#holder);
  }
}
