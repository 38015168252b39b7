// Models, rigs and animates the shrine's keeper, who faces -Z: node assets/demos/effects/art/keeper.mjs
import { fileURLToPath } from "node:url";
import { Document, NodeIO } from "@gltf-transform/core";
import { smoothstep } from "../../../../scripts/paint.mjs";

const TURN = 2 * Math.PI;
const STRIDE_SECONDS = 1.5;

// Each joint's parent, and where it rests in the model.
const JOINTS = {
  hips: [null, [0, 0.95, 0]],
  chest: ["hips", [0, 1.25, 0]],
  head: ["chest", [0, 1.55, 0]],
  left_arm: ["chest", [-0.22, 1.44, 0]],
  right_arm: ["chest", [0.22, 1.44, 0]],
  lamp: ["right_arm", [0.36, 1.98, -0.86]],
  left_leg: ["hips", [-0.1, 0.9, 0]],
  right_leg: ["hips", [0.1, 0.9, 0]],
};

// Turns about X, Y and Z at each phase of the stride.
const WALK = {
  hips: (phase) => [0, 0.1 * Math.sin(phase), 0.035 * Math.cos(phase)],
  chest: (phase) => [-0.06, -0.14 * Math.sin(phase), -0.03 * Math.cos(phase)],
  head: (phase) => [0.04 * Math.cos(2 * phase), 0.06 * Math.sin(phase), 0],
  left_arm: (phase) => [0.4 * Math.sin(phase), 0, 0],
  right_arm: (phase) => [0.08 - 0.07 * Math.sin(phase), 0, 0],
  lamp: (phase) => [0.25 * Math.sin(phase - 1), 0, 0.1 * Math.cos(phase)],
  left_leg: (phase) => [-0.36 * Math.sin(phase), 0, 0],
  right_leg: (phase) => [0.36 * Math.sin(phase), 0, 0],
};

const MATERIALS = {
  robe: { color: [0.5, 0.035, 0.04], roughness: 0.9 },
  mantle: { color: [0.8, 0.68, 0.52], roughness: 0.9 },
  dark: { color: [0.02, 0.015, 0.02], roughness: 0.7 },
  brass: { color: [1, 0.6, 0.2], roughness: 0.4, metallic: 1 },
  eyes: { color: [0, 0, 0], emissive: [0.3, 1, 1] },
};

const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));
const pieces = Object.fromEntries(Object.keys(MATERIALS).map((name) => [name, { vertices: [], indices: [] }]));

/** A faceted tube through rings of [x, y, z, radius]. `bind` is a joint, or gives a vertex's weights by joint. */
function tube(material, bind, rings, { sides = 8, folds = 0 } = {}) {
  const { vertices, indices } = pieces[material];
  const axis = unit(minus(rings.at(-1).slice(0, 3), rings[0]));
  const across = unit(cross(axis, [0.001, 0, 1]));
  const other = cross(axis, across);
  for (const [row, ring] of rings.entries())
    for (let side = 0; side < sides; side++) {
      const [angle, radius] = [(TURN * side) / sides, ring[3] * (1 - (side % 2) * folds * (row / rings.length))];
      const position = [0, 1, 2].map(
        (i) => ring[i] + radius * (across[i] * Math.cos(angle) + other[i] * Math.sin(angle)),
      );
      const [here, next] = [vertices.length, vertices.length - side + ((side + 1) % sides)];
      vertices.push({ position, weights: typeof bind === "string" ? { [bind]: 1 } : bind(position) });
      if (row) indices.push(here - sides, next - sides, here, here, next - sides, next);
    }
}

const upright = (profile) => profile.map(([y, radius, z = 0]) => [0, y, z, radius]);
const ball = (x, y, z, radius) =>
  [-1, -0.6, 0.1, 0.7, 1].map((up) => [x, y + up * radius, z, radius * Math.sqrt(1 - up * up)]);

/** The robe follows the chest above the waist, and is pushed about by the legs below it. */
function draped([x, y]) {
  const [chest, legs, right] = [smoothstep(1, 1.3, y), smoothstep(0.95, 0.2, y) * 0.7, smoothstep(-0.25, 0.25, x)];
  return { chest, hips: 1 - chest - legs, left_leg: legs * (1 - right), right_leg: legs * right };
}

const PLEATED = { sides: 16, folds: 0.16 };
tube(
  "robe",
  draped,
  upright([
    [1.5, 0.1],
    [1.35, 0.2],
    [1.05, 0.17],
    [0.8, 0.24],
    [0.5, 0.32, 0.02],
    [0.17, 0.42, 0.06],
  ]),
  PLEATED,
);
tube(
  "brass",
  draped,
  upright([
    [0.24, 0.385, 0.052],
    [0.15, 0.425, 0.062],
  ]),
  { sides: 16, folds: 0.2 },
);
tube(
  "brass",
  draped,
  upright([
    [1.09, 0.185],
    [1, 0.195],
  ]),
);
tube(
  "mantle",
  "chest",
  upright([
    [1.57, 0.09],
    [1.48, 0.26],
    [1.3, 0.33],
    [1.18, 0.36, 0.03],
  ]),
  PLEATED,
);
tube(
  "mantle",
  "head",
  upright([
    [1.98, 0, 0.17],
    [1.87, 0.11, 0.04],
    [1.76, 0.17],
    [1.62, 0.175],
    [1.52, 0.12],
  ]),
);
tube("dark", "head", ball(0, 1.68, -0.085, 0.115));
for (const side of [-1, 1]) {
  const leg = side < 0 ? "left_leg" : "right_leg";
  tube("eyes", "head", ball(side * 0.04, 1.7, -0.19, 0.018));
  tube("dark", leg, [
    [side * 0.1, 0.5, 0, 0.06],
    [side * 0.1, 0.1, 0, 0.055],
    [side * 0.1, 0.02, -0.06, 0.1],
  ]);
}
tube("robe", "left_arm", [
  [-0.22, 1.42, 0, 0.07],
  [-0.31, 1.15, 0, 0.08],
  [-0.35, 0.92, -0.06, 0.11],
]);
tube("dark", "left_arm", ball(-0.36, 0.88, -0.07, 0.05));
tube("robe", "right_arm", [
  [0.22, 1.42, 0, 0.07],
  [0.33, 1.2, -0.1, 0.08],
  [0.36, 1.16, -0.34, 0.1],
]);
tube("dark", "right_arm", ball(0.36, 1.17, -0.39, 0.05));
const staff = [
  [0.25, -0.26],
  [1.9, -0.5],
  [2.12, -0.6],
  [2.14, -0.76],
  [1.98, -0.86],
];
for (let i = 1; i < staff.length; i++)
  tube(
    "brass",
    "right_arm",
    [staff[i - 1], staff[i]].map(([y, z]) => [0.36, y, z, 0.018]),
    { sides: 5 },
  );

const document = new Document();
const buffer = document.createBuffer();
const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
const floats = (type, rows) => accessor(type, new Float32Array(rows.flat()));

const scene = document.createScene();
const skin = document.createSkin();
const nodes = {};
for (const [name, [parent, place]] of Object.entries(JOINTS)) {
  nodes[name] = document.createNode(name).setTranslation(parent ? minus(place, JOINTS[parent][1]) : place);
  (nodes[parent] ?? scene).addChild(nodes[name]);
  skin.addJoint(nodes[name]);
}
const unbind = ([, [x, y, z]]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1];
skin.setInverseBindMatrices(floats("MAT4", Object.values(JOINTS).map(unbind)));

const mesh = document.createMesh("keeper");
const four = (list) => [0, 1, 2, 3].map((i) => list[i] ?? 0);
for (const [name, { color, roughness = 1, metallic = 0, emissive = [0, 0, 0] }] of Object.entries(MATERIALS)) {
  const { vertices, indices } = pieces[name];
  const material = document
    .createMaterial(name)
    .setBaseColorFactor([...color, 1])
    .setEmissiveFactor(emissive);
  const joints = vertices.flatMap(({ weights }) =>
    four(Object.keys(weights).map((joint) => Object.keys(JOINTS).indexOf(joint))),
  );
  const primitive = document
    .createPrimitive()
    .setMaterial(material.setRoughnessFactor(roughness).setMetallicFactor(metallic).setDoubleSided(true))
    .setAttribute(
      "POSITION",
      floats(
        "VEC3",
        vertices.map(({ position }) => position),
      ),
    )
    .setAttribute("JOINTS_0", accessor("VEC4", new Uint8Array(joints)))
    .setAttribute(
      "WEIGHTS_0",
      floats(
        "VEC4",
        vertices.map(({ weights }) => four(Object.values(weights))),
      ),
    )
    .setIndices(accessor("SCALAR", new Uint16Array(indices)));
  mesh.addPrimitive(primitive);
}
document.getRoot().setDefaultScene(scene.addChild(document.createNode("body").setMesh(mesh).setSkin(skin)));

const phases = Array.from({ length: 25 }, (_, key) => (TURN * key) / 24);
const times = floats(
  "SCALAR",
  phases.map((phase) => (phase / TURN) * STRIDE_SECONDS),
);
const walk = document.createAnimation("walk");
function animate(joint, path, type, valueAt) {
  const sampler = document
    .createAnimationSampler()
    .setInput(times)
    .setOutput(floats(type, phases.map(valueAt)));
  const channel = document.createAnimationChannel().setTargetNode(nodes[joint]).setTargetPath(path);
  walk.addSampler(sampler).addChannel(channel.setSampler(sampler));
}
for (const [joint, turns] of Object.entries(WALK))
  animate(joint, "rotation", "VEC4", (phase) => unit([...turns(phase).map((angle) => Math.tan(angle / 2)), 1]));
animate("hips", "translation", "VEC3", (phase) => [0, 0.93 + 0.02 * Math.cos(2 * phase), 0]);

await new NodeIO().write(fileURLToPath(new URL("../models/keeper.glb", import.meta.url)), document);
