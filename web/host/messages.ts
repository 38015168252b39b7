// What passes between the page's side of a runtime and its host. Both come from one script, so it needs no version.
import type { Bytes, Size } from "../types/data.ts";
import type { KilnStats } from "../types/public.ts";

export type Surface = OffscreenCanvas | HTMLCanvasElement;

/** Run one at a time, in order. */
export interface Commands {
  load(wasm: WebAssembly.Module, file: string, pack: Bytes): void;
  start(seed: number): void;
  call(name: string, bytes: Bytes): number | undefined;
  resize(size: Size): void;
  run(running: boolean): void;
  step(count: number): void;
  capture(): Blob;
  stats(): KilnStats;
  park(): Blob;
  remount(file: string, pack: Bytes): void;
}

/** Run as they arrive, since a command may be waiting for one. */
export interface Notices {
  attach(canvas: Surface): void;
  /** Answers a `fetch` report. */
  pack(file: string, pack: Bytes): void;
  ping(): void;
  close(): void;
}

export interface Failure {
  message: string;
  /** The JavaScript and WebAssembly call stack, in debug builds. */
  stack?: string;
  trap?: boolean;
}

/** From the host. */
export interface Reports {
  hello(hasWebGL2: boolean): void;
  done(id: number, result: unknown, failure?: Failure): void;
  fail(failure: Failure): void;
  output(lines: string[], posts: [channel: string, bytes: Bytes][]): void;
  fetch(file: string): void;
  /** The lost context has not come back. */
  needCanvas(): void;
  letterbox(on: boolean): void;
  /** Sign of life. While `driver` is set, silence is the graphics driver's and not the game's. */
  alive(driver: boolean): void;
}

/** A message is an id (0 for a notice or a report), a name and its arguments. */
export type Message = [id: number, name: string, ...values: unknown[]];

export interface Port {
  onmessage: ((event: { data: Message }) => void) | null;
  postMessage(message: Message, transfer?: Transferable[]): void;
}

export type Report = <Name extends keyof Reports>(name: Name, ...values: Parameters<Reports[Name]>) => void;

export function invoke(handlers: object, name: string, values: unknown[]): unknown {
  return (handlers as Record<string, (...values: unknown[]) => unknown>)[name](...values);
}

export const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
