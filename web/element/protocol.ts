// The seam between kiln.js and a game's runtime script. One kiln.js plays every game on a page, whichever release
// built it: add optional things freely, and raise PROTOCOL for any other change.
import type { Bytes, Size } from "../types/data.ts";
import type { KilnStats } from "../types/public.ts";
import type { PlayState } from "./plugin.ts";

export const PROTOCOL = 1;

/** What the element lends to one run of a game. */
export interface Stage {
  element: HTMLElement;
  surface: HTMLElement;
  /** The pack's address, and the name of the runtime beside it. */
  url: URL;
  runtime: string;
  seed: number;
  /** Aborts when the run is over. */
  signal: AbortSignal;
  pack: Promise<Bytes>;
  wasm: Promise<WebAssembly.Module>;
  size(): Size;
  /** Puts a fresh canvas in the place of the last. */
  canvas(): HTMLCanvasElement;
  download(file: string, gzipped?: boolean): Promise<Bytes>;
  emit(type: string, detail: unknown): void;
  release(): void;
  fail(error: Error): void;
}

/** One run of a game. Calls take effect in order, and reject once the run is over. */
export interface Session {
  /** The first frame is drawn. Only `attach`, `resize` and `update` may come sooner. */
  ready: Promise<void>;
  /** Gives the game a WebGL context, at first and after `park`. */
  attach(): void;
  /** Leaves a still picture and frees the context. The game keeps its state. */
  park(): Promise<void>;
  resize(size: Size): void;
  update(state: PlayState): void;
  gesture(): void;
  step(count: number): Promise<void>;
  capture(): Promise<Blob>;
  stats(): Promise<KilnStats>;
  send(name: string, json: string): void;
  /** A rejection leaves the run alive. */
  remount(file: string, pack: Bytes): Promise<void>;
  command(name: string, values: unknown[]): unknown;
}

/** The exports of a runtime's script. */
export interface Runtime {
  protocol: number;
  launch(stage: Stage): Session;
}
