// Poses are compared with plane geometry that is worked out in tests/fixtures/models/shapes.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import { expect, test } from "@playwright/test";
import draco3d from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer";
import { ROOT } from "../browser/support/project.ts";
import { aboutZ, Glb, range } from "../fixtures/models/glb.ts";
import {
  cylinder,
  docsModels,
  morphFile,
  posed,
  type Rig,
  rigFile,
  square,
  starfish,
  type Turn,
} from "../fixtures/models/shapes.ts";
import { expectBounds, expectNear, inspect, kiln, save } from "./model-support.ts";

async function expectPose(file: Uint8Array, rig: Rig, turn: Turn, time: number) {
  const model = await inspect(save("rig.glb", file), 0, time);
  const { positions } = posed(rig, (joint) => turn(joint) * time);
  const extreme = (pick: typeof Math.min) => range(3).map((axis) => pick(...positions.map((p) => p[axis])));
  expectBounds(model.bounds, { min: extreme(Math.min), max: extreme(Math.max) }, 0.01);
  const sums = [0, 0, 0, 0];
  for (const [a, b, c] of rig.shape.triangles.map((corners) => corners.map((corner) => positions[corner]))) {
    const cross = (i: number, j: number) => (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
    const area = Math.hypot(cross(0, 1), cross(1, 2), cross(2, 0));
    for (const axis of range(4)) sums[axis] += axis < 3 ? (area * (a[axis] + b[axis] + c[axis])) / 3 : area;
  }
  expectNear(
    model.centroid,
    sums.slice(0, 3).map((sum) => sum / sums[3]),
    0.005,
    "centroid",
  );
  return model;
}

test("a four-bone cylinder bends, seam and all", async () => {
  const turn: Turn = (joint) => 0.3 + 0.5 * joint;
  const model = await expectPose(rigFile(cylinder(), { Bend: turn }).bytes(), cylinder(), turn, 0.37);
  expect(model).toMatchObject({ vertices: 81, joints: 4, parts: 1, clips: [{ name: "Bend", seconds: 1 }] });
});

test("in a branching rig of 80 joints, those that skin nothing or share a name shift no others", async () => {
  const turn: Turn = (joint) => 0.3 * Math.sin(joint) + 0.1;
  await expectPose(rigFile(starfish(80), { Wave: turn }).bytes(), starfish(80), turn, 0.8);
});

for (const kind of ["Draco", "meshopt"]) {
  test(`a rig compressed with ${kind} poses alike`, async () => {
    await MeshoptEncoder.ready;
    const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
      "draco3d.encoder": await draco3d.createEncoderModule(),
      "meshopt.encoder": MeshoptEncoder,
    });
    const document = await io.readBinary(rigFile(cylinder(), { Bend: () => 0.5 }).bytes());
    if (kind === "Draco") document.createExtension(KHRDracoMeshCompression).setRequired(true);
    else document.createExtension(EXTMeshoptCompression).setRequired(true);
    await expectPose(await io.writeBinary(document), cylinder(), () => 0.5, 1);
  });
}

test("morph weights follow linear, step and cubic keys, below zero too", async () => {
  const path = save("face.glb", morphFile().bytes());
  const cases = [
    [0, 0.5, 1, 0.25],
    [1, 0.499, 0.5, 0.5],
    [1, 0.5, 2.5, 0.5],
    [2, 0.25, 0.5 + 4 * 0.25 * 0.75, 0.5],
  ];
  const models = await Promise.all(cases.map(([clip, time]) => inspect(path, clip, time)));
  for (const [i, [, , right, top]] of cases.entries()) expectNear(models[i].bounds.max, [right, top, 0], 0.002);
  expect(models[0].morphs).toEqual(["wide", "tall"]);
});

test("a node that is mirrored on Y turns by keys stored as integers, and one that is sheared keeps its shape", async () => {
  const glb = new Glb();
  const mesh = glb.mesh({
    positions: [
      [0, 0, 0],
      [2, 0, 0],
      [0, 1, 0],
    ],
    triangles: [[0, 1, 2]],
  });
  const node = glb.node({ mesh, scale: [1, -1, 1] });
  glb.node({ mesh, matrix: [1, 0, 0, 0, 5, 1, 0, 0, 0, 0, 1, 0, 0, -1, 1, 1] });
  glb.clip(undefined, [{ node, path: "rotation", times: [0, 1], values: [aboutZ(0), aboutZ(0)] }]);
  const keys = [aboutZ(0), aboutZ(Math.PI / 2)].map((q) => q.map((value) => Math.round(value * 32767)));
  glb.json.animations[0].samplers[0].output = glb.accessor(keys, 5122, { normalized: true });
  const model = await inspect(save("odd.glb", glb.bytes()), 0, 1);
  expectBounds(model.bounds, { min: [0, -1, 0], max: [5, 2, 1] }, 0.002);
  expect(model.clips[0].name).toBe("clip 1");
});

test("a bad file gets one clear line", async () => {
  const withFault = (damage: (glb: Glb) => unknown) => {
    const glb = new Glb();
    glb.node({ mesh: glb.mesh(square()) });
    damage(glb);
    return glb.bytes();
  };
  const cases: [string, string | Uint8Array, RegExp][] = [
    ["short.glb", withFault(() => {}).subarray(0, 300), /cut short/],
    ["loop.glb", withFault(({ json }) => Object.assign(json.nodes[0], { children: [0] })), /its own ancestor/],
    ["count.glb", withFault(({ json }) => Object.assign(json.accessors[0], { count: 1e4 })), /runs past the end/],
    ["future.glb", withFault(({ json }) => Object.assign(json, { extensionsRequired: ["X_y"] })), /extension X_y/],
    ["nan.glb", withFault((glb) => glb.node({ mesh: glb.mesh(square(Number.NaN)) })), /not a finite number/],
    ["old.gltf", '{ "asset": { "version": "1.0" } }', /glTF 1.0/],
    ["short.dae", '<?xml version="1.0"?>\n<COLLADA version="1.4.1"><library_geometries><geo', /not COLLADA/],
    ["short.fbx", "Kaydara FBX Binary  \0\x1a\0\x3c\x1c\0\0\x7f\x7f\0\0\0\0\0\0\0\0\0\0\x05Hello", /not FBX/],
    ["words.obj", "Dear reader,\nthis is not a model.\n", /no triangles|not OBJ/],
    ["empty.fbx", "", /empty/],
  ];
  const runs = await Promise.all(cases.map(([name, contents]) => kiln("inspect", save(name, contents))));
  for (const [i, { failed, stderr }] of runs.entries()) {
    expect(failed, cases[i][0]).toBe(true);
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(cases[i][2])]);
    expect(stderr).toContain(cases[i][0]);
  }
});

test("the manual's models are the ones that shapes.ts makes", () => {
  for (const [name, bytes] of Object.entries(docsModels()))
    expect(readFileSync(join(ROOT, "tests/fixtures/docs/models", name)).equals(bytes), name).toBe(true);
});
