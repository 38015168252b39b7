// Reads particles back from the GPU, which the engine itself never does, and models them on the CPU.
import type { Game } from "../support/index.ts";

export interface Particle {
  position: number[];
  velocity: number[];
  age: number;
  alive: boolean;
}

/** Runs in the worker. It notes the buffer that transform feedback last filled. */
function watch() {
  const prototype = WebGL2RenderingContext.prototype;
  const { drawArrays } = prototype;
  prototype.drawArrays = function (mode, first, count) {
    drawArrays.call(this, mode, first, count);
    const buffer = this.getIndexedParameter(this.TRANSFORM_FEEDBACK_BUFFER_BINDING, 0);
    if (!buffer) return;
    const readFeedback = () => {
      const words = new Uint32Array(count * 12);
      this.bindBuffer(this.COPY_READ_BUFFER, buffer);
      this.getBufferSubData(this.COPY_READ_BUFFER, 0, words);
      this.bindBuffer(this.COPY_READ_BUFFER, null);
      return [...words];
    };
    Object.assign(globalThis, { readFeedback });
  };
}

export async function watchFeedback(game: Game): Promise<() => Promise<Particle[]>> {
  const worker = game.page.workers().at(-1);
  if (!worker) throw new Error("the game has no worker");
  await worker.evaluate(watch);
  return async () => {
    const words = new Uint32Array(await worker.evaluate<number[]>("readFeedback()"));
    const numbers = [...new Float32Array(words.buffer)];
    return Array.from({ length: words.length / 12 }, (_, index) => ({
      position: numbers.slice(index * 12, index * 12 + 3),
      velocity: numbers.slice(index * 12 + 8, index * 12 + 11),
      age: numbers[index * 12 + 11],
      alive: (words[index * 12 + 3] & 0xffff) !== 0,
    }));
  };
}

export const plus = (a: number[], b: number[], times = 1) => a.map((value, axis) => value + b[axis] * times);
export const dot = (a: number[], b: number[]) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
export const distance = (a: number[], b: number[]) => Math.hypot(...plus(a, b, -1));

export interface Physics {
  gravity: number[];
  drag?: number;
  bounce?: number;
  friction?: number;
  /** The way out, for a point that is inside an obstacle. */
  normalAt?: (position: number[]) => number[] | undefined;
}

/** Where a particle goes, by steps so small that no cleverness is needed. */
export function follow({ position, velocity }: Particle, seconds: number, physics: Physics): number[] {
  const { gravity, drag = 0, bounce = 0, friction = 0, normalAt } = physics;
  const step = 1e-4;
  for (let time = step / 2; time < seconds; time += step) {
    const next = plus(velocity, plus(gravity, velocity, -drag), step);
    position = plus(position, plus(velocity, next), step / 2);
    velocity = next;
    const normal = normalAt?.(position);
    const closing = normal ? -dot(velocity, normal) : 0;
    if (!normal || closing <= 0) continue;
    const sliding = plus(velocity, normal, closing);
    const kept = Math.max(1 - (friction * closing * (1 + bounce)) / (Math.hypot(...sliding) || 1), 0);
    velocity = plus(plus([0, 0, 0], sliding, kept), normal, closing * bounce);
  }
  return position;
}
