// A captured frame, as pixels. X runs rightwards and Y downwards.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PNG } from "pngjs";

export type Rgb = [red: number, green: number, blue: number];

export class Picture {
  readonly png: Buffer;
  readonly width: number;
  readonly height: number;
  /** RGBA, top row first. */
  readonly data: Buffer;

  constructor(png: Buffer) {
    this.png = png;
    ({ width: this.width, height: this.height, data: this.data } = PNG.sync.read(png));
  }

  /** From 0 to 255. With no arguments, the middle. */
  at(x = this.width / 2, y = this.height / 2): Rgb {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height))
      throw new RangeError(`${x}, ${y} is outside the picture`);
    const index = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [...this.data.subarray(index, index + 3)] as Rgb;
  }

  /** The places of the pixels that pass. */
  where(test: (color: Rgb) => boolean): [x: number, y: number][] {
    const places: [number, number][] = [];
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++) if (test(this.at(x, y))) places.push([x, y]);
    return places;
  }

  count(test: (color: Rgb) => boolean): number {
    return this.where(test).length;
  }

  mean(left = 0, top = 0, width = this.width - left, height = this.height - top): Rgb {
    const sum: Rgb = [0, 0, 0];
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++)
        for (const [channel, value] of this.at(x, y).entries()) sum[channel] += value;
    return sum.map((value) => value / (width * height)) as Rgb;
  }

  /** How many pixels differ from another picture's by more than `tolerance` in some channel. */
  differences(other: Picture, tolerance = 0): number {
    if (other.width !== this.width || other.height !== this.height) return this.width * this.height;
    let count = 0;
    for (let index = 0; index < this.data.length; index += 4)
      if ([0, 1, 2].some((channel) => Math.abs(this.data[index + channel] - other.data[index + channel]) > tolerance))
        count++;
    return count;
  }

  save(path: string): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, this.png);
  }
}
