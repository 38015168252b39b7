// Rewrites a glTF file's primitives with plain floats and one set of UVs.
import { makeNumbers, type Numbers, type Sink, type Source, UNSIGNED_INT, UNSIGNED_SHORT } from "./data.ts";
import {
  type Attributes,
  type Gltf,
  GltfError,
  item,
  type Material,
  type Primitive,
  type TextureUse,
} from "./document.ts";

const TRIANGLES = 4;

function mapping(use: TextureUse | undefined) {
  const transform = use?.extensions?.KHR_texture_transform;
  const { offset = [0, 0], rotation = 0, scale = [1, 1], texCoord = use?.texCoord ?? 0 } = transform ?? {};
  return { offset, rotation, scale, texCoord };
}

type Mapping = ReturnType<typeof mapping>;

/** A mesh has one set of UVs, so all of a material's maps follow its first. */
function settleMapping(material: Material, warn: (text: string) => void): Mapping {
  const maps = [
    material.pbrMetallicRoughness?.baseColorTexture,
    material.extensions?.KHR_materials_pbrSpecularGlossiness?.diffuseTexture,
    material.emissiveTexture,
    material.normalTexture,
    material.pbrMetallicRoughness?.metallicRoughnessTexture,
    material.occlusionTexture,
  ].filter((map) => map !== undefined);
  const chosen = mapping(maps[0]);
  const dropped = new Set<unknown>();
  for (const map of maps) {
    if (JSON.stringify(mapping(map)) !== JSON.stringify(chosen)) {
      warn(`material "${material.name ?? ""}": a map that has UVs of its own is left out`);
      dropped.add(map);
    }
    Object.assign(map, { texCoord: 0, extensions: undefined });
  }
  for (const owner of [material, material.pbrMetallicRoughness ?? {}])
    for (const [key, value] of Object.entries(owner)) if (dropped.has(value)) Reflect.deleteProperty(owner, key);
  return chosen;
}

function transformUvs({ values, count }: Numbers, { offset, rotation, scale }: Mapping): Numbers {
  const [sin, cos] = [Math.sin(rotation), Math.cos(rotation)];
  return makeNumbers(count, 2, (i, axis) => {
    const [u, v] = [values[i * 2] * scale[0], values[i * 2 + 1] * scale[1]];
    return axis ? cos * v - sin * u + offset[1] : cos * u + sin * v + offset[0];
  });
}

function rewritePrimitive(primitive: Primitive, uvs: Mapping, source: Source, sink: Sink): Primitive | undefined {
  const positions = source.read(primitive.attributes.POSITION, 3);
  const read = (from: Attributes, name: string, ...widths: number[]) => {
    const numbers = from[name] === undefined ? undefined : source.read(from[name], ...widths);
    if (numbers && numbers.count !== positions.count)
      throw new GltfError(`a mesh has ${positions.count} positions but ${numbers.count} of ${name}`);
    return numbers;
  };
  const copy = (from: Attributes, widths: Attributes) => {
    const to: Attributes = {};
    for (const [name, width] of Object.entries(widths)) {
      const numbers = read(from, name, width);
      if (numbers) to[name] = sink.add(numbers, name.startsWith("JOINTS") ? UNSIGNED_SHORT : undefined);
    }
    return to;
  };
  const indices = primitive.indices === undefined ? undefined : source.read(primitive.indices, 1);
  if ((indices ?? positions).count < 3) return undefined;
  if (indices?.values.some((index) => index >= positions.count))
    throw new GltfError(`a mesh has an index past its ${positions.count} vertices`);

  const skin = { JOINTS_0: 4, WEIGHTS_0: 4, JOINTS_1: 4, WEIGHTS_1: 4 };
  const attributes = copy(primitive.attributes, { NORMAL: 3, TANGENT: 4, ...skin });
  attributes.POSITION = sink.add(positions);
  const texCoords = read(primitive.attributes, `TEXCOORD_${uvs.texCoord}`, 2);
  if (texCoords) attributes.TEXCOORD_0 = sink.add(transformUvs(texCoords, uvs));
  const colors = read(primitive.attributes, "COLOR_0", 3, 4);
  if (colors)
    attributes.COLOR_0 = sink.add(
      makeNumbers(colors.count, 4, (i, axis) => (axis < colors.width ? colors.values[i * colors.width + axis] : 1)),
    );
  const still = () => sink.add(makeNumbers(positions.count, 3, () => 0));
  const targets = primitive.targets?.map((target) => copy(target, { POSITION: 3, NORMAL: 3 }));
  for (const target of targets ?? []) target.POSITION ??= still();
  const { material, mode } = primitive;
  return { attributes, indices: indices && sink.add(indices, UNSIGNED_INT), material, mode, targets };
}

export function rewriteMeshes(gltf: Gltf, source: Source, sink: Sink, warn: (text: string) => void): void {
  // The specification's default is a rough metal, which is all but black without reflections.
  const plain = { name: "default", pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0.7 } };
  const materials = [...(gltf.materials ?? []), plain];
  const mappings = materials.map((material) => settleMapping(material, warn));
  gltf.materials = materials;
  for (const mesh of gltf.meshes ?? []) {
    const drawn = mesh.primitives.filter((primitive) => (primitive.mode ?? TRIANGLES) >= TRIANGLES);
    if (drawn.length < mesh.primitives.length) warn("its points and lines are left out");
    mesh.primitives = drawn.flatMap((primitive) => {
      primitive.material ??= materials.length - 1;
      if (primitive.attributes.POSITION === undefined) return [];
      return rewritePrimitive(primitive, item(mappings, primitive.material, "material"), source, sink) ?? [];
    });
  }
}
