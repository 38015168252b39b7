// The parts of glTF 2.0 that Kiln looks at before Assimp does, and the two containers that it comes in.

export interface MeshoptView {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

export interface BufferView {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride?: number;
  extensions?: { EXT_meshopt_compression?: MeshoptView; KHR_meshopt_compression?: MeshoptView };
}

export interface Stored {
  bufferView?: number;
  byteOffset?: number;
  componentType: number;
}

export interface Accessor extends Stored {
  count: number;
  type: string;
  normalized?: boolean;
  sparse?: { count: number; indices: Stored; values: Omit<Stored, "componentType"> };
}

export type Attributes = Record<string, number>;

export interface Primitive {
  attributes: Attributes;
  indices?: number;
  material?: number;
  mode?: number;
  targets?: Attributes[];
  extensions?: { KHR_draco_mesh_compression?: { bufferView: number; attributes: Attributes } };
}

export interface TextureUse {
  index: number;
  texCoord?: number;
  extensions?: {
    KHR_texture_transform?: { offset?: number[]; rotation?: number; scale?: number[]; texCoord?: number };
  };
}

export interface Material {
  name?: string;
  pbrMetallicRoughness?: {
    baseColorTexture?: TextureUse;
    metallicRoughnessTexture?: TextureUse;
    metallicFactor?: number;
    roughnessFactor?: number;
  };
  normalTexture?: TextureUse;
  emissiveTexture?: TextureUse;
  occlusionTexture?: TextureUse;
  extensions?: { KHR_materials_pbrSpecularGlossiness?: { diffuseTexture?: TextureUse } };
}

export interface Node {
  name?: string;
  children?: number[];
  mesh?: number;
  skin?: number;
  camera?: number;
  weights?: number[];
  translation?: number[];
  rotation?: number[];
  scale?: number[];
  extras?: unknown;
  extensions?: { KHR_lights_punctual?: { light: number }; EXT_mesh_gpu_instancing?: { attributes: Attributes } };
}

export interface Animation {
  channels: { sampler: number; target: { node?: number; path: string } }[];
  samplers: { input: number; output: number; interpolation?: string }[];
}

export interface Gltf {
  asset?: { version?: string };
  extensionsRequired?: string[];
  extensions?: { KHR_lights_punctual?: { lights: object[] } };
  buffers?: { uri?: string; byteLength: number }[];
  bufferViews?: BufferView[];
  accessors?: Accessor[];
  images?: { uri?: string; bufferView?: number; mimeType?: string }[];
  textures?: { source?: number; extensions?: Record<string, { source?: number }> }[];
  materials?: Material[];
  meshes?: { primitives: Primitive[]; weights?: number[] }[];
  skins?: { joints: number[]; inverseBindMatrices?: number; skeleton?: number }[];
  cameras?: object[];
  nodes?: Node[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  animations?: Animation[];
}

/** Something wrong with the file, in words for its author. */
export class GltfError extends Error {}

export function item<T>(list: T[] | undefined, index: number | undefined, noun: string): T {
  const found = index === undefined ? undefined : list?.[index];
  if (!found) throw new GltfError(`it refers to ${noun} ${index}, which it does not have`);
  return found;
}

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;

function parse(bytes: Uint8Array): Gltf {
  let gltf: Gltf | null;
  try {
    gltf = JSON.parse(new TextDecoder().decode(bytes).replace(/\0+$/, ""));
  } catch {
    throw new GltfError("it is not glTF, or is cut short: its JSON does not parse");
  }
  const version = `${gltf?.asset?.version ?? "1.0"}`;
  if (!gltf || !version.startsWith("2")) throw new GltfError(`it is glTF ${version}, and Kiln reads glTF 2`);
  return gltf;
}

export function readContainer(file: Buffer): { gltf: Gltf; binary?: Buffer } {
  if (file.length < 20 || file.readUInt32LE(0) !== GLB_MAGIC) return { gltf: parse(file) };
  const [version, length, jsonLength] = [4, 8, 12].map((at) => file.readUInt32LE(at));
  if (version !== 2) throw new GltfError(`it is glTF ${version}, and Kiln reads glTF 2`);
  if (length > file.length) throw new GltfError(`it is cut short: it has ${file.length} of its ${length} bytes`);
  return { gltf: parse(file.subarray(20, 20 + jsonLength)), binary: file.subarray(28 + jsonLength, length) };
}

/** `binary` is in pieces whose lengths are multiples of 4. */
export function writeContainer(gltf: Gltf, binary: Uint8Array[]): Buffer {
  const text = Buffer.from(JSON.stringify(gltf));
  const json = Buffer.concat([text, Buffer.alloc(-text.length & 3, " ")]);
  const length = binary.reduce((sum, piece) => sum + piece.length, 0);
  const words = (...values: number[]) => new Uint8Array(new Uint32Array(values).buffer);
  return Buffer.concat([
    words(GLB_MAGIC, 2, 28 + json.length + length, json.length, JSON_CHUNK),
    json,
    words(length, BINARY_CHUNK),
    ...binary,
  ]);
}
