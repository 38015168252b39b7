// What the scripts that paint textures share.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";

const clamp = (value) => Math.min(Math.max(value, 0), 1);

export function smoothstep(from, to, value) {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** A number from 0 to 1 for each pair of integers. */
export function hash(x, y) {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3779, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1, with this many cells across a picture that tiles. */
export function tiledNoise(u, v, cells) {
  const [x, y] = [Math.floor(u * cells), Math.floor(v * cells)];
  const [across, down] = [smoothstep(0, 1, u * cells - x), smoothstep(0, 1, v * cells - y)];
  const wrap = (index) => ((index % cells) + cells) % cells;
  const row = (at) => hash(wrap(x) + cells, wrap(at)) * (1 - across) + hash(wrap(x + 1) + cells, wrap(at)) * across;
  return row(y) * (1 - down) + row(y + 1) * down;
}

/** Writes a square PNG whose `color(u, v)` gives red, green, blue and perhaps alpha, each from 0 to 1. */
export function paint(path, side, color) {
  const image = new PNG({ width: side, height: side });
  for (let index = 0; index < side * side; index++) {
    const [red, green, blue, alpha = 1] = color(((index % side) + 0.5) / side, (Math.floor(index / side) + 0.5) / side);
    image.data.set(
      [red, green, blue, alpha].map((channel) => Math.round(clamp(channel) * 255)),
      index * 4,
    );
  }
  writeFileSync(path, PNG.sync.write(image, { deflateStrategy: 0 }));
}
