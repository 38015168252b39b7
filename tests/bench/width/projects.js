// The assets and projects of `width`.
import { Document, NodeIO } from "@gltf-transform/core";
import { PNG } from "pngjs";
import { list, materialColor } from "../scenes/data.js";
import { FRAME_CASES } from "./cases.js";

const numbered = (count, make) => Object.assign({}, ...list(count, make));

function image(side, number) {
  const png = new PNG({ width: side, height: side });
  const color = materialColor(number);
  png.data = png.data.map((_, at) => (at % 4 === 3 ? 255 : color[at % 4] * (192 + ((at * at) % 61))));
  return PNG.sync.write(png);
}

// One triangle each, so that drawing in software stays quick.
const card = (k) => ({ positions: [-0.2, -0.2, 0, 0.2, -0.2, 0, 0.1 * k - 0.2, 0.2, 0], uvs: [0, 1, 1, 1, 0, 0] });
const glass = (m) => ({ effect: "effects/transparent", uniforms: { color: materialColor(m), alpha: 0.5 } });

const PAIR = `mtllib pair.mtl
v 0 0 0\nv 0.4 0 0\nv 0.4 0.4 0\nv 0 0.4 0
usemtl red\nf 1 2 3
usemtl blue\nf 1 3 4
`;

/** The game that plays the frame cases. */
export const WIDTH_PROJECT = {
  features: ["hud", "physics", "point_lights"],
  luaAssets: {
    ...numbered(4, (k) => ({ [`meshes/card${k}.mesh.lua`]: card(k) })),
    ...numbered(8, (m) => ({ [`materials/glass${m}.material.lua`]: glass(m) })),
  },
  more: () => ({
    "pair.obj": PAIR,
    "pair.mtl": "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n",
    ...numbered(10 * FRAME_CASES.textures.size, (i) => ({ [`images/${i}.png`]: image(4, i) })),
  }),
};

/** A sheet of hills with at least this many triangles. */
function hills(triangles, phase = 0) {
  const cells = Math.ceil(Math.sqrt(triangles / 2));
  const side = cells + 1;
  const vertices = (make) => Float32Array.from(list(side * side, (i) => make(i % side, Math.floor(i / side))).flat());
  const corners = (at) => [at, at + side, at + 1, at + 1, at + side, at + side + 1];
  return {
    positions: vertices((x, z) => [x, 4 * Math.sin(x / 8 + phase) + 4 * Math.cos(z / 6), z]),
    normals: vertices((x, z) => {
      const normal = [-Math.cos(x / 8 + phase) / 2, 1, (2 * Math.sin(z / 6)) / 3];
      return normal.map((value) => value / Math.hypot(...normal));
    }),
    uvs: vertices((x, z) => [x / cells, z / cells]),
    indices: Uint32Array.from(list(cells * cells, (i) => corners(i + Math.floor(i / cells))).flat()),
  };
}

export function glb(triangles, phase) {
  const { positions, normals, uvs, indices } = hills(triangles, phase);
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute("POSITION", accessor("VEC3", positions))
    .setAttribute("NORMAL", accessor("VEC3", normals))
    .setAttribute("TEXCOORD_0", accessor("VEC2", uvs))
    .setIndices(accessor("SCALAR", indices));
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  document.getRoot().setDefaultScene(document.createScene().addChild(node));
  return new NodeIO().writeBinary(document);
}

export function obj(triangles) {
  const { positions, normals, uvs, indices } = hills(triangles);
  const lines = (word, values, width, show = (value) => value.toFixed(5)) =>
    list(values.length / width, (i) => `${word} ${list(width, (k) => show(values[i * width + k])).join(" ")}\n`).join(
      "",
    );
  const corner = (index) => `${index + 1}/${index + 1}/${index + 1}`;
  return lines("v", positions, 3) + lines("vn", normals, 3) + lines("vt", uvs, 2) + lines("f", indices, 3, corner);
}

export const paint = (color) => ({ effect: "effects/unlit", uniforms: { color } });

/** Code that fills the canvas with the material "paint". */
export const code = (engine, distance) =>
  engine === "kiln-c"
    ? {
        "main.c": `#include <kiln.h>
void kiln_start(void) {
    kiln_camera_perspective(&(kiln_camera_desc){.position = {0, 0, ${distance}}});
    kiln_spawn(&(kiln_object_desc){.mesh = kiln_mesh_load("meshes/box"), .material = kiln_material_load("paint")});
}
`,
      }
    : {
        "main.lua": `kiln.camera.perspective { position = { 0, 0, ${distance} } }
kiln.spawn { mesh = "meshes/box", material = "paint" }
`,
      };

/** A quarter each of 128 px images, materials, Lua meshes of 200 triangles and glTF models of 2,000. */
export async function project(engine, assets) {
  const files = {
    ...code(engine, 1),
    "AssetsToBuild.lua": { assets: ["art"] },
    "paint.material.lua": paint([1, 0, 0]),
  };
  for (let i = 0; i < assets / 4; i++) {
    const { positions, indices } = hills(200, i);
    files[`art/${i}.png`] = image(128, i);
    files[`art/${i}.material.lua`] = { effect: "effects/lit", uniforms: { color_map: `art/${i}.png` } };
    files[`art/${i}.mesh.lua`] = { positions: [...positions], indices: [...indices].map((index) => index + 1) };
    files[`art/${i}.glb`] = await glb(2000, i);
  }
  return files;
}
