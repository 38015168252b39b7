// Reads a glTF file's numbers, however they are stored, and writes them again plainly.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Compressed, Decompressed } from "./decompress.ts";
import { type Accessor, type BufferView, type Gltf, GltfError, item, type Stored } from "./document.ts";

const WIDTHS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
export const UNSIGNED_SHORT = 5123;
export const UNSIGNED_INT = 5125;
export const FLOAT = 5126;
const COMPONENTS: Record<number, { size: number; one: number; read: (view: DataView, at: number) => number }> = {
  5120: { size: 1, one: 127, read: (view, at) => view.getInt8(at) },
  5121: { size: 1, one: 255, read: (view, at) => view.getUint8(at) },
  5122: { size: 2, one: 32767, read: (view, at) => view.getInt16(at, true) },
  [UNSIGNED_SHORT]: { size: 2, one: 65535, read: (view, at) => view.getUint16(at, true) },
  [UNSIGNED_INT]: { size: 4, one: 2 ** 32 - 1, read: (view, at) => view.getUint32(at, true) },
  [FLOAT]: { size: 4, one: 1, read: (view, at) => view.getFloat32(at, true) },
};
const MAX_NUMBERS = 2 ** 26;

export interface Numbers {
  values: Float64Array;
  width: number;
  count: number;
}

export function dataUriBytes(uri: string): Buffer | undefined {
  return uri.startsWith("data:") ? Buffer.from(uri.slice(uri.indexOf(",") + 1), "base64") : undefined;
}

export class Source {
  readonly #gltf: Gltf;
  readonly #load: (uri: string | undefined) => Uint8Array;
  readonly #buffers = new Map<number, Uint8Array>();
  readonly #decodedViews = new Map<number, Uint8Array>();
  readonly #decodedAccessors = new Map<number, ArrayLike<number>>();

  constructor(gltf: Gltf, load: (uri: string | undefined) => Uint8Array) {
    this.#gltf = { ...gltf };
    this.#load = load;
    this.#decompress();
  }

  #slice({ buffer, byteOffset = 0, byteLength }: BufferView): Uint8Array {
    const { uri } = item(this.#gltf.buffers, buffer, "buffer");
    const bytes = this.#buffers.get(buffer) ?? this.#load(uri);
    this.#buffers.set(buffer, bytes);
    if (byteOffset >= 0 && byteOffset + byteLength <= bytes.length)
      return bytes.subarray(byteOffset, byteOffset + byteLength);
    const name = uri && !uri.startsWith("data:") ? `"${uri}"` : `buffer ${buffer}`;
    throw new GltfError(`${name} is cut short: it has ${bytes.length} bytes, and needs ${byteOffset + byteLength}`);
  }

  view(index: number | undefined): Uint8Array {
    return this.#decodedViews.get(index ?? -1) ?? this.#slice(item(this.#gltf.bufferViews, index, "buffer view"));
  }

  #decompress(): void {
    const jobs: [Compressed, (result: Decompressed) => void][] = [];
    for (const [index, { extensions }] of (this.#gltf.bufferViews ?? []).entries()) {
      const meshopt = extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression;
      if (meshopt)
        jobs.push([
          { meshopt, bytes: this.#slice(meshopt) },
          ({ bytes }) => bytes && this.#decodedViews.set(index, bytes),
        ]);
    }
    for (const primitive of this.#gltf.meshes?.flatMap((mesh) => mesh.primitives) ?? []) {
      const draco = primitive.extensions?.KHR_draco_mesh_compression;
      if (!draco) continue;
      const keep = ({ indices = new Float64Array(), attributes = {} }: Decompressed) => {
        primitive.indices =
          (this.#gltf.accessors?.push({ type: "SCALAR", componentType: UNSIGNED_INT, count: 0 }) ?? 0) - 1;
        primitive.mode = 4;
        this.#decodedAccessors.set(primitive.indices, indices);
        for (const [name, values] of Object.entries(attributes))
          this.#decodedAccessors.set(primitive.attributes[name], values);
      };
      jobs.push([{ draco: draco.attributes, bytes: this.view(draco.bufferView) }, keep]);
    }
    if (!jobs.length) return;
    const program = join(import.meta.dirname, "decompress.js");
    const run = spawnSync(process.execPath, [program], {
      input: serialize(jobs.map(([job]) => job)),
      maxBuffer: 2 ** 31,
    });
    if (run.status !== 0) throw new GltfError("its Draco or meshopt data is damaged");
    for (const [index, result] of (deserialize(run.stdout) as Decompressed[]).entries()) jobs[index][1](result);
  }

  #stored(stored: Stored, count: number, width: number, name: string): Float64Array {
    const component = COMPONENTS[stored.componentType];
    if (stored.bufferView === undefined) return new Float64Array(count * width);
    const bytes = this.view(stored.bufferView);
    const stride = this.#gltf.bufferViews?.[stored.bufferView].byteStride || width * component.size;
    const start = stored.byteOffset ?? 0;
    if (start + (count - 1) * stride + width * component.size > bytes.length)
      throw new GltfError(`${name} runs past the end of its data`);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const values = new Float64Array(count * width);
    for (let i = 0; i < count; i++)
      for (let axis = 0; axis < width; axis++)
        values[i * width + axis] = component.read(view, start + i * stride + axis * component.size);
    return values;
  }

  /** Fails unless each element has one of `widths` numbers. */
  read(index: number | undefined, ...widths: number[]): Numbers {
    const accessor = item(this.#gltf.accessors, index, "accessor");
    const { count, sparse, componentType } = accessor;
    const [name, width] = [`accessor ${index}`, WIDTHS[accessor.type]];
    if (!widths.includes(width) || !COMPONENTS[componentType]) throw new GltfError(`${name} is of the wrong type`);
    if (!(Math.max(count, sparse?.count ?? 0) * width <= MAX_NUMBERS))
      throw new GltfError(`${name} holds more than ${MAX_NUMBERS} numbers`);
    const decoded = this.#decodedAccessors.get(index ?? -1);
    const values = decoded ? Float64Array.from(decoded) : this.#stored(accessor, count, width, name);
    if (sparse) {
      const changes = this.#stored({ ...sparse.values, componentType }, sparse.count, width, name);
      for (const [i, place] of this.#stored(sparse.indices, sparse.count, 1, name).entries())
        values.set(changes.subarray(i * width, (i + 1) * width), place * width);
    }
    const { one } = COMPONENTS[componentType];
    if (accessor.normalized) for (let i = 0; i < values.length; i++) values[i] = Math.max(values[i] / one, -1);
    return { values, width, count: values.length / width };
  }
}

export class Sink {
  readonly pieces: Uint8Array[] = [new Uint8Array(4)];
  readonly bufferViews: BufferView[] = [];
  readonly accessors: Accessor[] = [];
  length = 4;

  addView(bytes: Uint8Array): number {
    this.bufferViews.push({ buffer: 0, byteOffset: this.length, byteLength: bytes.length });
    this.pieces.push(bytes, new Uint8Array(-bytes.length & 3));
    this.length += bytes.length + (-bytes.length & 3);
    return this.bufferViews.length - 1;
  }

  add({ values, width, count }: Numbers, componentType = FLOAT): number {
    const List = componentType === FLOAT ? Float32Array : componentType === UNSIGNED_INT ? Uint32Array : Uint16Array;
    const type = Object.keys(WIDTHS).find((key) => WIDTHS[key] === width) ?? "";
    const bufferView = this.addView(new Uint8Array(new List(values).buffer));
    return this.accessors.push({ bufferView, componentType, count, type }) - 1;
  }
}

export function makeNumbers(count: number, width: number, value: (element: number, axis: number) => number): Numbers {
  const values = new Float64Array(count * width);
  for (let i = 0; i < values.length; i++) values[i] = value(Math.floor(i / width), i % width);
  return { values, width, count };
}
