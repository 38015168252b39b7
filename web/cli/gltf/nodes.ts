// Rewrites a glTF file's nodes, skins and animations so that Assimp, which links them by name, links them rightly.
import { makeNumbers, type Sink, type Source } from "./data.ts";
import { type Animation, type Gltf, GltfError, item, type Node } from "./document.ts";

// src/bake/model/assimp reads these. A node is "NAME<mark>INDEX"; a morph weight's is "NAME<mark>INDEX<mark>WEIGHT".
const MARK = "\x1f";
const MAX_DEPTH = 1000;

function expandInstances(nodes: Node[], source: Source): void {
  for (const node of [...nodes]) {
    const attributes = node.extensions?.EXT_mesh_gpu_instancing?.attributes;
    if (!attributes || node.mesh === undefined) continue;
    const copies: Node[] = [];
    for (const [key, width] of [
      ["translation", 3],
      ["rotation", 4],
      ["scale", 3],
    ] as const) {
      if (attributes[key.toUpperCase()] === undefined) continue;
      const { values, count } = source.read(attributes[key.toUpperCase()], width);
      for (let i = 0; i < count; i++)
        copies[i] = { ...copies[i], mesh: node.mesh, [key]: [...values.subarray(i * width, (i + 1) * width)] };
    }
    node.children = [...(node.children ?? []), ...copies.map((copy) => nodes.push(copy) - 1)];
    node.mesh = undefined;
  }
}

function settleScene(gltf: Gltf, nodes: Node[]): void {
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  const roots = gltf.scenes?.[gltf.scene ?? 0]?.nodes ?? [...nodes.keys()].filter((index) => !children.has(index));
  const seen = new Set<number>();
  for (let level = roots, depth = 0; level.length; depth++) {
    if (depth === MAX_DEPTH) throw new GltfError(`its nodes are nested more than ${MAX_DEPTH} deep`);
    for (const index of level) {
      if (seen.has(index)) throw new GltfError(`node ${index} is in the scene twice, or is its own ancestor`);
      seen.add(index);
    }
    level = level.flatMap((index) => item(nodes, index, "node").children ?? []);
  }
  gltf.scenes = [{ nodes: roots }];
  gltf.scene = 0;
}

/** Assimp keeps a skin and weights with the mesh, and a node's name with its light or camera, so none can be shared. */
function unshare(gltf: Gltf, nodes: Node[]): void {
  const copy = (list: object[] | undefined, index: number, noun: string) =>
    (list?.push(item(list, index, noun)) ?? 0) - 1;
  const meshes: NonNullable<Gltf["meshes"]> = [];
  const numbers = new Map<string, number>();
  for (const node of nodes) {
    const light = node.extensions?.KHR_lights_punctual;
    const lights = gltf.extensions?.KHR_lights_punctual?.lights;
    node.extensions = light && { KHR_lights_punctual: { light: copy(lights, light.light, "light") } };
    node.extras = undefined;
    if (node.camera !== undefined) node.camera = copy(gltf.cameras, node.camera, "camera");
    const mesh = node.mesh === undefined ? undefined : item(gltf.meshes, node.mesh, "mesh");
    if (!mesh?.primitives.length) {
      node.mesh = node.skin = undefined;
      continue;
    }
    const key = `${node.mesh} ${node.skin} ${node.weights}`;
    if (!numbers.has(key)) numbers.set(key, meshes.push({ ...mesh, weights: node.weights ?? mesh.weights }) - 1);
    node.mesh = numbers.get(key);
  }
  gltf.meshes = meshes;
}

function rewriteSkins(gltf: Gltf, nodes: Node[], source: Source, sink: Sink): void {
  for (const skin of gltf.skins ?? []) {
    for (const joint of skin.joints) item(nodes, joint, "node");
    const matrices =
      skin.inverseBindMatrices === undefined
        ? makeNumbers(skin.joints.length, 16, (_, axis) => (axis % 5 ? 0 : 1))
        : source.read(skin.inverseBindMatrices, 16);
    if (matrices.count < skin.joints.length) throw new GltfError("a skin has fewer matrices than joints");
    skin.inverseBindMatrices = sink.add(matrices);
    skin.skeleton = undefined;
  }
}

/** Assimp loses the curves and the signs of morph weights, so each travels as the X position of a node of its own. */
function rewriteAnimation(animation: Animation, nodes: Node[], source: Source, sink: Sink): Animation {
  const rewritten: Animation = { ...animation, channels: [], samplers: [] };
  for (const { sampler, target } of animation.channels) {
    const width = { translation: 3, rotation: 4, scale: 3, weights: 1 }[target.path];
    if (target.node === undefined || !width) continue;
    const { name } = item(nodes, target.node, "node");
    const { input, output, interpolation } = item(animation.samplers, sampler, "sampler");
    const [times, values] = [source.read(input, 1), source.read(output, width)];
    const keys = times.count * (interpolation === "CUBICSPLINE" ? 3 : 1);
    if (!keys) continue;
    if (values.count < keys) throw new GltfError("an animation has fewer values than times");
    const stored = { input: sink.add(times), interpolation };
    const add = (node: number, path: string, output: number) =>
      rewritten.channels.push({ sampler: rewritten.samplers.push({ ...stored, output }) - 1, target: { node, path } });
    if (width > 1) add(target.node, target.path, sink.add(values));
    const weights = width > 1 ? 0 : Math.floor(values.count / keys);
    for (let weight = 0; weight < weights; weight++) {
      const numbers = makeNumbers(keys, 3, (key, axis) => (axis ? 0 : values.values[key * weights + weight]));
      add(nodes.push({ name: `${name}${MARK}${weight}` }) - 1, "translation", sink.add(numbers));
    }
  }
  return rewritten;
}

export function rewriteNodes(gltf: Gltf, source: Source, sink: Sink): void {
  const nodes = gltf.nodes ?? [];
  expandInstances(nodes, source);
  settleScene(gltf, nodes);
  unshare(gltf, nodes);
  for (const [index, node] of nodes.entries())
    node.name = `${`${node.name ?? ""}`.replaceAll(MARK, "").slice(0, 250)}${MARK}${index}`;
  rewriteSkins(gltf, nodes, source, sink);
  gltf.animations = gltf.animations?.map((animation) => rewriteAnimation(animation, nodes, source, sink));
}
