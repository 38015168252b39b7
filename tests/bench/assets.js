// Generates the benchmark's three assets.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Document, NodeIO } from "@gltf-transform/core";
import { PNG } from "pngjs";
import { list } from "./scenes/data.js";

const TAU = 2 * Math.PI;
const JOINTS = 80;
const LIMB = 16;
const RING = 6;

const parentOf = (j) => (j % LIMB === 0 ? 0 : j - 1);
const limbAngle = (j) => (TAU * Math.floor(j / LIMB)) / 5;
const bindPosition = (j) => [Math.sin(limbAngle(j)), Math.cos(limbAngle(j)), 0].map((v) => 0.06 * (j % LIMB) * v);

function ringNormal(j, k) {
  const [across, out] = [Math.cos((TAU * k) / RING), Math.sin((TAU * k) / RING)];
  return [across * Math.cos(limbAngle(j)), -across * Math.sin(limbAngle(j)), out];
}

function tube(j, k) {
  if (j % LIMB === 0) return [];
  const [a, b] = [j * RING + k, j * RING + ((k + 1) % RING)];
  return [a - RING, a, b - RING, b - RING, a, b];
}

function rig() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, values, Type = Float32Array) =>
    document
      .createAccessor()
      .setType(type)
      .setArray(new Type(values.flat(2)))
      .setBuffer(buffer);
  const perVertex = (make) => list(JOINTS, (j) => list(RING, (k) => make(j, k)));

  const skin = document.createSkin();
  const joints = list(JOINTS, (j) => document.createNode(`joint${j}`));
  joints.forEach((joint, j) => {
    skin.addJoint(joint.setTranslation(bindPosition(j).map((v, c) => v - bindPosition(parentOf(j))[c])));
    if (j > 0) joints[parentOf(j)].addChild(joint);
  });
  const inverseBind = (j) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, ...bindPosition(j).map((v) => -v), 1];
  skin.setInverseBindMatrices(accessor("MAT4", list(JOINTS, inverseBind)));

  const material = document.createMaterial().setBaseColorFactor([0.9, 0.4, 0.1, 1]);
  const position = (j, k) => ringNormal(j, k).map((v, c) => bindPosition(j)[c] + 0.1 * v);
  const influences = (j) => [j, parentOf(j), 0, 0];
  // glTF lets a joint appear once in a vertex, and the root is its own parent.
  const weights = (j) => (j === 0 ? [1, 0, 0, 0] : [0.75, 0.25, 0, 0]);
  const primitive = document
    .createPrimitive()
    .setMaterial(material.setMetallicFactor(0).setRoughnessFactor(0.8))
    .setAttribute("POSITION", accessor("VEC3", perVertex(position)))
    .setAttribute("NORMAL", accessor("VEC3", perVertex(ringNormal)))
    .setAttribute("JOINTS_0", accessor("VEC4", perVertex(influences), Uint8Array))
    .setAttribute("WEIGHTS_0", accessor("VEC4", perVertex(weights)))
    .setIndices(accessor("SCALAR", perVertex(tube), Uint16Array));
  const body = document.createNode("body").setMesh(document.createMesh().addPrimitive(primitive)).setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene().addChild(joints[0]).addChild(body));

  const times = list(31, (key) => key / 30);
  const input = accessor("SCALAR", times);
  for (const [name, axis] of Object.entries({ a: [0, 0, 1], b: [1, 0, 0] })) {
    const clip = document.createAnimation(name);
    joints.forEach((joint, j) => {
      const halves = times.map((time) => 0.125 * Math.sin(TAU * time + 0.2 * j));
      const keys = halves.map((half) => [...axis.map((v) => v * Math.sin(half)), Math.cos(half)]);
      const sampler = document.createAnimationSampler().setInput(input).setOutput(accessor("VEC4", keys));
      const channel = document.createAnimationChannel().setTargetNode(joint).setTargetPath("rotation");
      clip.addSampler(sampler).addChannel(channel.setSampler(sampler));
    });
  }
  return new NodeIO().writeBinary(document);
}

function checker() {
  const image = new PNG({ width: 64, height: 64 });
  const texel = (i) => (((i >> 3) ^ (i >> 9)) & 1 ? [240, 240, 240, 255] : [220, 90, 40, 255]);
  image.data.set(list(64 * 64, texel).flat());
  return PNG.sync.write(image);
}

// A quarter of a second at 440 Hz, which loops without a click.
function tone() {
  const rate = 8000;
  const samples = Int16Array.from(list(rate / 4, (i) => 8000 * Math.sin((TAU * 440 * i) / rate)));
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [monoPcm, frameAndBits] = [0x0001_0001, 0x0010_0002];
  return Buffer.concat([
    Buffer.from("RIFF"),
    words(36 + samples.byteLength),
    Buffer.from("WAVEfmt "),
    words(16, monoPcm, rate, 2 * rate, frameAndBits),
    Buffer.from("data"),
    words(samples.byteLength),
    Buffer.from(samples.buffer),
  ]);
}

export const ASSETS = { "rig.glb": rig, "checker.png": checker, "tone.wav": tone };

export async function writeAssets(folder, names = Object.keys(ASSETS)) {
  mkdirSync(folder, { recursive: true });
  for (const name of names) writeFileSync(join(folder, name), await ASSETS[name]());
}
