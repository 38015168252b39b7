// Mounts packs. Their images are decoded first, so that the game never sees an asset that cannot be drawn yet.
import type { Bytes } from "../types/data.ts";
import { check, type Engine, passText } from "./engine.ts";

// From src/pack/formats.h.
const ENTRY_COUNT_AT = 12;
const HEADER_BYTES = 64;
const ENTRY_BYTES = 16;
const ASSET_TEXTURE = 7;
const TEXTURE_FORMAT_AT = 4;
const TEXTURE_HEADER_BYTES = 8;
const TEXTURE_JPEG = 1;

export type Images = Map<string, ImageBitmap>;

async function decodeImage(image: Blob, resizeWidth: number, resizeHeight: number): Promise<ImageBitmap> {
  const asStored = { premultiplyAlpha: "none", colorSpaceConversion: "none" } as const;
  const whole = await createImageBitmap(image, asStored);
  if (whole.width === resizeWidth && whole.height === resizeHeight) return whole;
  const size = { resizeWidth, resizeHeight, resizeQuality: "medium" } as const;
  return createImageBitmap(whole, { ...asStored, ...size }).finally(() => whole.close());
}

/** Skips whatever is out of bounds: the engine checks the pack, and has the better message. */
function decodeImages(file: string, pack: Bytes): Promise<[string, ImageBitmap][]> {
  const words = new DataView(pack.buffer);
  const word = (at: number) => words.getUint32(at, true);
  const end = Math.min(HEADER_BYTES + word(ENTRY_COUNT_AT) * ENTRY_BYTES, pack.length - ENTRY_BYTES);
  const images: Promise<[string, ImageBitmap]>[] = [];
  for (let entry = HEADER_BYTES; entry < end; entry += ENTRY_BYTES) {
    const at = word(entry + 8);
    if (word(entry + 4) !== ASSET_TEXTURE || !(pack[at + TEXTURE_FORMAT_AT] <= TEXTURE_JPEG)) continue;
    const name = new TextDecoder().decode(pack.subarray(word(entry), pack.indexOf(0, word(entry))));
    const image = new Blob([pack.subarray(at + TEXTURE_HEADER_BYTES, at + word(entry + 12))]);
    images.push(
      decodeImage(image, words.getUint16(at, true), words.getUint16(at + 2, true)).then(
        (bitmap) => [name, bitmap],
        () => Promise.reject({ message: `${file} is damaged: the image ${name} cannot be decoded` }),
      ),
    );
  }
  return Promise.all(images);
}

/** The bitmaps are kept, since a lost context needs them again. */
export async function mount(starting: Engine | Promise<Engine>, images: Images, file: string, pack: Bytes) {
  const [engine, decoded] = await Promise.all([starting, decodeImages(file, pack)]);
  const at = engine._memory_alloc(pack.length);
  engine.heap().set(pack, at);
  engine._pack_mount(passText(engine, file), at, pack.length);
  check(engine);
  for (const [name, bitmap] of decoded) {
    images.get(name)?.close();
    images.set(name, bitmap);
  }
  return engine;
}
