// What a page downloads besides the scene's three assets: its scripts, its wasm and, for Kiln, the rest of its pack.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { brotliCompressSync, gunzipSync, gzipSync } from "node:zlib";
import { ASSETS } from "./assets.js";

// From src/pack/formats.h.
const HEADER_BYTES = 64;
const ENTRY_BYTES = 16;
const ENTRY_COUNT_AT = 12;

/** The unzipped pack, less the blobs that were baked from those assets. */
function withoutAssets(file) {
  const pack = gunzipSync(file);
  const dropped = new Uint8Array(pack.length);
  for (let i = 0; i < pack.readUInt32LE(ENTRY_COUNT_AT); i++) {
    const [nameAt, , offset, size] = [0, 4, 8, 12].map((at) => pack.readUInt32LE(HEADER_BYTES + i * ENTRY_BYTES + at));
    const name = pack.toString("utf8", nameAt, pack.indexOf(0, nameAt));
    if (Object.keys(ASSETS).some((asset) => name.startsWith(asset))) dropped.fill(1, offset, offset + size);
  }
  return pack.filter((_, at) => !dropped[at]);
}

const COUNTED = { ".js": (file) => file, ".wasm": (file) => file, ".kiln": withoutAssets };

const files = (folder) =>
  readdirSync(folder).flatMap((name) => COUNTED[extname(name)]?.(readFileSync(join(folder, name))) ?? []);

const total = (folder, encode) => files(folder).reduce((sum, file) => sum + encode(file).length, 0);

export const gzipBytes = (folder) => total(folder, (file) => gzipSync(file, { level: 9 }));

export const downloadSize = (folder) => ({
  rawBytes: total(folder, (file) => file),
  gzipBytes: gzipBytes(folder),
  brotliBytes: total(folder, brotliCompressSync),
});
