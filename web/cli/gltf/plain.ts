// Turns any glTF file into a plain GLB for Assimp, which cannot decompress or dequantise and trusts its input.
import { dataUriBytes, Sink, Source } from "./data.ts";
import { type Gltf, GltfError, readContainer, writeContainer } from "./document.ts";
import { rewriteMeshes } from "./meshes.ts";
import { rewriteNodes } from "./nodes.ts";

export interface GltfContext {
  /** A file that the model names. */
  read(uri: string): Uint8Array | undefined;
  warn(text: string): void;
}

// A material or a texture that Kiln does not fully know still leaves a model worth drawing.
const READABLE =
  /^(KHR_draco_mesh_compression|(EXT|KHR)_meshopt_compression|KHR_mesh_quantization|KHR_lights_punctual|EXT_mesh_gpu_instancing|\w+_(materials|texture)_\w+)$/;

function rewriteImages(gltf: Gltf, source: Source, sink: Sink): void {
  for (const image of gltf.images ?? []) {
    const bytes = image.uri === undefined ? source.view(image.bufferView) : dataUriBytes(image.uri);
    if (bytes) Object.assign(image, { uri: undefined, bufferView: sink.addView(bytes), mimeType: "image/png" });
  }
  for (const texture of gltf.textures ?? []) {
    texture.source ??= Object.values(texture.extensions ?? {})[0]?.source;
    texture.extensions = undefined;
  }
}

function rewrite(file: Buffer, context: GltfContext): Buffer {
  const { gltf, binary } = readContainer(file);
  const unknown = gltf.extensionsRequired?.find((name) => !READABLE.test(name));
  if (unknown) throw new GltfError(`it needs the extension ${unknown}, which Kiln does not read`);
  const source = new Source(gltf, (uri) => {
    const bytes = uri === undefined ? binary : (dataUriBytes(uri) ?? context.read(uri));
    if (!bytes) throw new GltfError(`its data, "${uri ?? "the binary chunk"}", is missing`);
    return bytes;
  });
  const sink = new Sink();
  const warnings = new Set<string>();
  rewriteImages(gltf, source, sink);
  rewriteMeshes(gltf, source, sink, (text) => warnings.add(text));
  rewriteNodes(gltf, source, sink);
  for (const text of warnings) context.warn(text);
  const { bufferViews, accessors, pieces, length } = sink;
  const buffers = [{ byteLength: length }];
  return writeContainer({ ...gltf, extensionsRequired: undefined, buffers, bufferViews, accessors }, pieces);
}

/** The GLB, or else what is wrong with the file. */
export function plainGltf(file: Buffer, context: GltfContext): Buffer | string {
  try {
    return rewrite(file, context);
  } catch (error) {
    if (error instanceof GltfError) return error.message;
    // JSON of the wrong shape.
    if (error instanceof TypeError || error instanceof RangeError) return `it is not valid glTF (${error.message})`;
    throw error;
  }
}
