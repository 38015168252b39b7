// Seeded random input, written as a replay file: see src/replay/format.h and src/input/events.h.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../support/index.ts";

const [CONTROL, MOUSE_LOOK, POINTER, RELEASE_ALL, CANVAS, STEPS, PAGE] = [0, 2, 4, 9, 12, 13, 32];
const EVENT_BYTES = 12;

const CONTROLS = (readFileSync(join(ROOT, "src/input/controls.c"), "utf8").match(/"None [^;]*/)?.[0] ?? "").match(
  /\w+/g,
);

export class RandomPlay {
  steps = 0;
  #seed: number;
  #state: number;
  #size: [number, number];
  #events: Buffer[] = [];

  constructor(seed: number, width: number, height: number) {
    this.#state = this.#seed = seed;
    this.#size = [width, height];
    this.#add(CANVAS, 0, width, height);
    this.#add(CANVAS, 1, 1);
  }

  below(end: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * end);
  }

  #add(kind: number, code = 0, x = 0, y = 0, data?: Buffer): void {
    const event = Buffer.alloc(EVENT_BYTES * (data ? 2 + Math.floor(data.length / EVENT_BYTES) : 1));
    event.writeUInt32LE(kind | (code << 16));
    if (kind >= STEPS) event.writeUInt32LE(x, 4);
    else event.writeFloatLE(x, 4);
    event.writeFloatLE(y, 8);
    data?.copy(event, EVENT_BYTES);
    this.#events.push(event);
  }

  wait(steps: number): void {
    this.#add(STEPS, 0, steps);
    this.steps += steps;
  }

  set(control: string, value: number): void {
    const code = CONTROLS?.indexOf(control) ?? -1;
    if (code < 1) throw new Error(`there is no control ${control}`);
    this.#add(CONTROL, code, value);
  }

  tap(control: string): void {
    this.set(control, 1);
    this.set(control, 0);
  }

  letGo(): void {
    this.#add(RELEASE_ALL);
  }

  /** As `element.send` would. */
  send(name: string): void {
    const record = Buffer.from(`${"\0".repeat(9)}${name}\0null\0\0`);
    this.#add(PAGE, 0, record.length, 0, record);
  }

  /** Presses and releases these, and moves the mouse, about ten times a second. */
  mash(controls: string[], steps: number): void {
    for (const end = this.steps + steps; this.steps < end;) {
      this.set(controls[this.below(controls.length)], this.below(2));
      this.#add(MOUSE_LOOK, 0, this.below(81) - 40, this.below(41) - 20);
      this.#add(POINTER, 0, this.below(this.#size[0]), this.below(this.#size[1]));
      this.wait(Math.min(1 + this.below(11), end - this.steps));
    }
  }

  file(): Buffer {
    const events = Buffer.concat(this.#events);
    const numbers = Uint32Array.of(1, this.#seed, this.steps, events.length / EVENT_BYTES, 0, 0);
    return gzipSync(Buffer.concat([Buffer.from("KILNPLAY"), Buffer.from(numbers.buffer), events]));
  }
}
