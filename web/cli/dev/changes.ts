// A pack of only what a build changed, so that the page neither fetches nor decodes the rest again.
import type { Pack } from "../bake/baker.ts";

// From src/pack/formats.h.
const HEADER_BYTES = 64;
const ENTRY_BYTES = 16;
const SIZE_AT = 8;
const ENTRY_COUNT_AT = 12;
const ALIGNMENT = 16;

function entriesOf({ bytes, entries }: Pack) {
  const pack = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return entries.map(({ name }, i) => {
    const [kind, offset, size] = [4, 8, 12].map((at) => pack.readUInt32LE(HEADER_BYTES + i * ENTRY_BYTES + at));
    return { key: `${kind} ${name}`, name, kind, data: pack.subarray(offset, offset + size) };
  });
}

/** Not yet zipped. */
export function changesBetween(before: Pack, after: Pack): Uint8Array {
  const old = new Map(entriesOf(before).map(({ key, data }) => [key, data]));
  const changed = entriesOf(after).filter(({ key, data }) => !old.get(key)?.equals(data));
  const index = Buffer.alloc(HEADER_BYTES + changed.length * ENTRY_BYTES);
  const parts: Uint8Array[] = [index];
  let size = index.length;
  const append = (bytes: Uint8Array) => {
    const [at, padding] = [size, Buffer.alloc(ALIGNMENT - (bytes.length % ALIGNMENT))];
    parts.push(bytes, padding);
    size += bytes.length + padding.length;
    return at;
  };
  index.set(after.bytes.subarray(0, HEADER_BYTES));
  for (const [i, { name, kind, data }] of changed.entries()) {
    // The padding, which is never empty, ends the name.
    const words = Uint32Array.of(append(Buffer.from(name)), kind, append(data), data.length);
    index.set(new Uint8Array(words.buffer), HEADER_BYTES + i * ENTRY_BYTES);
  }
  index.writeUInt32LE(size, SIZE_AT);
  index.writeUInt32LE(changed.length, ENTRY_COUNT_AT);
  return Buffer.concat(parts);
}
