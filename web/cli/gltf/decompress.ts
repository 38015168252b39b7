// A program of its own, as the decoders start asynchronously and the baker cannot wait. Jobs come on standard input and
// results go to standard output, both serialized by V8.
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import draco3d from "draco3dgltf";
import { MeshoptDecoder } from "meshoptimizer/decoder";
import type { Attributes, MeshoptView } from "./document.ts";

export type Compressed = { bytes: Uint8Array } & ({ meshopt: MeshoptView } | { draco: Attributes });

export interface Decompressed {
  bytes?: Uint8Array;
  indices?: Float64Array;
  /** As stored: integers are not yet normalised. */
  attributes?: Record<string, Float32Array>;
}

async function decodeMeshopt(source: Uint8Array, view: MeshoptView): Promise<Decompressed> {
  await MeshoptDecoder.ready;
  const bytes = new Uint8Array(view.count * view.byteStride);
  MeshoptDecoder.decodeGltfBuffer(bytes, view.count, view.byteStride, source, view.mode, view.filter);
  return { bytes };
}

let dracoModule: Promise<draco3d.DecoderModule> | undefined;

async function decodeDraco(source: Uint8Array, ids: Attributes): Promise<Decompressed> {
  dracoModule ??= draco3d.createDecoderModule();
  const draco = await dracoModule;
  const [decoder, input, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()];
  input.Init(new Int8Array(source), source.length);
  if (!decoder.DecodeBufferToMesh(input, mesh).ok()) throw new Error("Draco");
  const take = (count: number, fill: (bytes: number, pointer: number) => void) => {
    const pointer = draco._malloc(count * 4);
    fill(count * 4, pointer);
    const copy = draco.HEAPU8.slice(pointer, pointer + count * 4).buffer;
    draco._free(pointer);
    return copy;
  };
  const corners = take(mesh.num_faces() * 3, (bytes, pointer) => decoder.GetTrianglesUInt32Array(mesh, bytes, pointer));
  const attributes: Record<string, Float32Array> = {};
  for (const [name, id] of Object.entries(ids)) {
    const attribute = decoder.GetAttributeByUniqueId(mesh, id);
    attributes[name] = new Float32Array(
      take(mesh.num_points() * attribute.num_components(), (bytes, pointer) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, bytes, pointer),
      ),
    );
  }
  for (const object of [mesh, input, decoder]) draco.destroy(object);
  return { indices: Float64Array.from(new Uint32Array(corners)), attributes };
}

const results: Decompressed[] = [];
for (const job of deserialize(await buffer(process.stdin)) as Compressed[])
  results.push(await ("draco" in job ? decodeDraco(job.bytes, job.draco) : decodeMeshopt(job.bytes, job.meshopt)));
process.stdout.write(serialize(results));
