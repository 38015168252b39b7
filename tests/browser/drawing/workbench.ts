// Opens tests/fixtures/workbench, which draws scenes sent as Lua, and the colour maths that tests check it against.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { type Harness, type OpenOptions, type Picture, ROOT } from "../support/index.ts";

export const toLinear = (srgb: number) => (srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4);
const toSrgb = (light: number) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);

/** Linear light as the screen shows it. One number is a grey. */
export function shown(light: number | number[]): number[] {
  return (Array.isArray(light) ? light : [light, light, light]).map((value) => 255 * toSrgb(Math.min(value, 1)));
}

/** The pixel at a place in metres, under the workbench's own camera. */
export const at = (picture: Picture, x: number, y: number) => picture.at(80 + x * 10, 45 - y * 10);

function png(size: number, pixel: (x: number, y: number) => number[]): Buffer {
  const image = new PNG({ width: size, height: size });
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) image.data.set(pixel(x, y), (y * size + x) * 4);
  return PNG.sync.write(image);
}

/** 8 by 8 in DXT1 with mips: red, then blue at every smaller level. */
export function dds(): Buffer {
  const file = Buffer.alloc(128 + 7 * 8);
  file.write("DDS ");
  for (const [offset, value] of [
    [4, 124],
    [8, 0xa1007],
    [12, 8],
    [16, 8],
    [20, 32],
    [28, 4],
    [76, 32],
    [80, 4],
    [108, 0x401008],
  ])
    file.writeUInt32LE(value, offset);
  file.write("DXT1", 84);
  for (let block = 0; block < 7; block++) file.writeUInt16LE(block < 4 ? 0xf800 : 0x001f, 128 + block * 8);
  return file;
}

export const QUARTERS = [
  [200, 30, 30],
  [30, 200, 30],
  [30, 30, 200],
  [128, 128, 128],
];
/** What textures/slant.png holds: a normal tipped to the right of the image and up it. */
export const SLANT = [0.6, 0.48, 0.64];

const FOLDER = join(ROOT, "tests/fixtures/workbench");
const FILES = {
  ...Object.fromEntries(
    (readdirSync(FOLDER, { recursive: true }) as string[])
      .filter((name) => /\.(lua|vert|frag)$/.test(name))
      .map((name) => [name, readFileSync(join(FOLDER, name))]),
  ),
  "names.lua":
    'return { "meshes/box", "meshes/sphere", "meshes/plane", "effects/unlit", "effects/pbr", "effects/transparent" }',
  "textures/quarters.png": png(16, (x, y) => [...QUARTERS[(x >> 3) + (y >> 3) * 2], 255]),
  "textures/checks.png": png(256, (x, y) => ((x + y) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255])),
  "textures/half.png": png(16, (x) => [255, 255, 255, x < 8 ? 255 : 0]),
  "textures/slant.png": png(4, () => [...SLANT.map((value) => Math.round(value * 127.5 + 127.5)), 255]),
  "textures/levels.dds": dds(),
};

export async function workbench(kiln: Harness, options?: OpenOptions, moreFiles?: Record<string, string | Uint8Array>) {
  const game = await kiln.open({ ...FILES, ...moreFiles }, options);
  const run = async (name: string, source: string) => {
    await game.send(name, source);
    await game.step();
    return game.picture();
  };
  return {
    game,
    /** Starts afresh. */
    scene: (source: string) => run("scene", source),
    change: (source: string) => run("change", source),
  };
}
