import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { ROOT } from "../browser/support/project.ts";
import { cylinder, rigFile, WORM_CLIPS } from "../fixtures/models/shapes.ts";
import { expectBounds, inspect, kiln, save } from "./model-support.ts";

const FIXTURES = join(ROOT, "tests/fixtures/models");
const QUAD = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nusemtl Wood\nf 1/1 2/1 3/1 4/1\n";
const image = () => PNG.sync.write(new PNG({ width: 2, height: 2 }));

test("an OBJ's side files are found however their names are written", async () => {
  save("a/Parts/My Materials.mtl", "\ufeffnewmtl Wood\r\nmap_Kd C:\\Users\\artist\\WOOD%20grain.PNG\r\n");
  save("a/maps/wood grain.png", image());
  const model = await inspect(
    save("a/Plank.OBJ", `\ufeffmtllib parts\\my materials.MTL\n${QUAD}`.replaceAll("\n", "\r\n")),
  );
  expect(model).toMatchObject({ triangles: 2, materials: ["Plank.OBJ#Wood"], warnings: "" });
  expectBounds(model.bounds, { min: [0, 0, 0], max: [2, 1, 0] }, 0);
});

test("an OBJ whose material file is empty gets one warning", async () => {
  save("plank.mtl", "");
  const { warnings } = await inspect(save("plank.obj", `mtllib plank.mtl\n${QUAD}`));
  expect(warnings).toMatch(/^.*its material file "plank.mtl" is empty\n$/);
  save("plank.mtl", "# none");
  expect(await inspect(save("plank.obj", `mtllib plank.mtl\n${QUAD}`))).toMatchObject({ triangles: 2 });
});

test("an OBJ may have indents, comments, continued lines and colours with alpha", async () => {
  const text = "  v 0 0 0 1 0 0 1\n\tv 3 0 0 1 0 0 1 # east\nv 0 1 0 1 0 0 1\n f 1 2 \\\n 3\nf 3 2 1 # back";
  expect(await inspect(save("typed.obj", text))).toMatchObject({ triangles: 2, bounds: { max: [3, 1, 0] } });
});

test("an OBJ's numbers mean the same however they are written", async () => {
  // The first vertex is used by no face, so that one which is skipped moves the others.
  const rest = "v 0 0 0\nv 2 0 0\nv 0 1 0\nv 9 9 9\n";
  const texts = [
    `v .5 -.5 +.5\n${rest}f 2 3 4`,
    `v 0,5 1e-3 5.E+2#note\n${rest}f 02 +3 -02`,
    `# from C:\\models\\\nv 5 \\ \n5 5\n${rest}f 2/0/0 3/-1/-1 4//`,
    `v 5 5 5\n${rest}vn 0 0 1\nf 2/1/1 3/1/1 4/1/1`,
    `v 5 5 5\n${rest}vt .5\nvn -1.#IND NaN inf\nf 2/1/1 3/1/1 4/1/1`,
    `f 2 3 4\nv 5 5 5\n${rest}`,
  ];
  for (const [i, text] of texts.entries())
    expect(await inspect(save(`${i}.obj`, text)), text).toMatchObject({
      triangles: 1,
      bounds: { min: [0, 0, 0], max: [2, 1, 0] },
      warnings: "",
    });
});

test("a bad line of an OBJ is named", async () => {
  for (const [line, error] of [
    ["v 1 2", "a vertex needs 3 numbers, and this has 2"],
    ["v 1 2 3 4 5", "a vertex needs 3 numbers, and this has 5"],
    ["v 1 x 2", '"x" is not a number'],
    ["vn 1 2 3m", '"3m" is not a number'],
    ["f 1 2 4", "a face uses vertex 4 of 3"],
    ["f 0 1 2", "a face uses vertex 0, but they count from 1"],
    ["f -1 -2 -3", "a face uses vertex -3, but they count from 1, and 2 come before it"],
    ["f 1 2 3.5", '"3.5" is not a corner of a face'],
  ]) {
    const { failed, stderr } = await kiln(
      "inspect",
      save("bad.obj", `v 0 \\\n0 0\n\nv 1 0 0\n${line}\nv 0 1 0\nf 1 2 3`),
    );
    expect([failed, stderr]).toEqual([true, expect.stringContaining(`bad.obj:5: ${error}`)]);
  }
  const { warnings } = await inspect(save("uv.obj", QUAD.replace("4/1", "4/2")));
  expect(warnings).toContain("line 7: a face uses UV 2 of 1");
});

test("an MTL's colour of one number is a grey, and its bad line is named", async () => {
  const path = save("plank.obj", `mtllib plank.mtl\n${QUAD}`);
  save("plank.mtl", "newmtl Wood\n  Kd .5 # grey\n  d -halo 0,25\nNs 10 // shine\nNi 1.0f\nKa spectral a.rfl");
  const folder = join(dirname(path), "game");
  await kiln("import", path, "-o", folder);
  const material = readFileSync(join(folder, "materials/plank/wood.material.lua"), "utf8");
  expect(material).toMatch(/color = \{ 0.5, 0.5, 0.5 \},\s+alpha = 0.25,/);
  save("plank.mtl", "newmtl Wood\nKd 1 O 0");
  expect((await kiln("inspect", path)).stderr).toContain('plank.mtl:2: "O" is not a number');
  save("plank.mtl", "newmtl Wood\nKd 0 128 255");
  expect((await kiln("inspect", path)).stderr).toContain(
    "plank.mtl:2: Kd has 128, but a colour's numbers go from 0 to 1",
  );
});

test("an OBJ without normals gets the right ones at any size", async () => {
  for (const size of [1e-6, 1, 1e10]) {
    const path = save(`${size}/ramp.obj`, `v 0 0 0\nv ${4 * size} 0 ${-3 * size}\nv 0 ${size} 0\nf 1 2 3\n`);
    const folder = join(dirname(path), "game");
    expect((await kiln("import", path, "-o", folder)).failed).toBe(false);
    const [file] = readdirSync(join(folder, "meshes/ramp"));
    const [, normals] = readFileSync(join(folder, "meshes/ramp", file), "utf8").split("normals");
    const first = normals.match(/-?[\d.]+/g)?.slice(0, 3);
    expect(first?.map(Number), `${size}`).toEqual([0.6, 0, 0.8].map((value) => expect.closeTo(value, 2)));
  }
});

test("a mesh too far from the origin to keep its shape gets a warning", async () => {
  const at = async (x: number, size: number) =>
    (await inspect(save(`${x}-${size}.obj`, `v ${x} 0 0\nv ${x + size} 0 0\nv ${x} ${size} 0\nf 1 2 3\n`))).warnings;
  expect(await at(5e6, 9)).toMatch(/5000 km from the origin, where its shape is rounded to 1 m/);
  expect([await at(5e6, 1e4), await at(5000, 0.01)]).toEqual(["", ""]);
});

test("a project packs no texture from outside its folder, and names what is missing", async () => {
  const outside = save("private.png", image());
  save("game/plank.mtl", `newmtl Wood\nmap_Kd ../private.png\nmap_Ke ${outside}\n`);
  save("game/plank.obj", `mtllib plank.mtl\n${QUAD}`);
  save("game/AssetsToBuild.lua", 'return { assets = { "main.lua" } }');
  const game = dirname(save("game/main.lua", 'kiln.spawn { model = "plank.obj" }'));
  const build = await kiln("build", game, "-o", join(game, "../out"), "--debug", "--no-poster");
  expect(build.stderr).toContain('plank.obj: the texture "../private.png" is missing');
  expect(build.stderr).toContain(`the texture "${outside}" is missing`);
  const { entries } = JSON.parse((await kiln("inspect", join(game, "../out/game.kiln"), "--json")).stdout);
  expect(entries.filter(({ kind }: { kind: string }) => kind === "texture")).toMatchObject([
    { name: "plank.obj#1", width: 64 },
  ]);

  const again = await kiln("build", game, "-o", join(game, "../out"), "--debug", "--no-poster", "--verbose");
  expect(again.stdout).not.toContain("baked plank.obj");
});

test("COLLADA's unit and up axis apply, and separate animations of one node make one clip", async () => {
  const path = join(FIXTURES, "sail.dae");
  const [rest, moved] = await Promise.all([inspect(path), inspect(path, 0, 1)]);
  expect(rest).toMatchObject({ nodes: ["Main sail"], materials: ["sail.dae#default"], clips: [{ seconds: 2 }] });
  expectBounds(rest.bounds, { min: [0, 0, 0], max: [1, 2, 0] }, 0.001);
  expectBounds(moved.bounds, { min: [3, 0.5, 0], max: [4, 2.5, 0] }, 0.001);
});

test("a COLLADA skin from Blender stays with an armature that was moved and turned", async () => {
  const text = readFileSync(join(FIXTURES, "pennant.dae"), "utf8");
  const older = await inspect(save("older.dae", text.replace("Blender 3.4.1", "Blender 2.78.0")));
  // The triangle is 1 m up its armature, which stands at (3, 1, 0), a quarter turn about Z.
  expectBounds((await inspect(join(FIXTURES, "pennant.dae"))).bounds, { min: [3, 1, -2], max: [3, 3, -1] }, 0.001);
  expectBounds(older.bounds, { min: [0, 1, 0], max: [1, 3, 0] }, 0.001);
});

test("kiln import keeps the letters of any script in its files' names", async () => {
  save("a.mtl", "newmtl Röt\nKd 1 0 0\nnewmtl RÖt\nKd 0 1 0\n");
  const path = save("木.obj", `mtllib a.mtl\n${QUAD.replace("Wood", "Röt")}usemtl RÖt\nf 3/1 2/1 1/1\n`);
  const folder = join(dirname(path), "game");
  await kiln("import", path, "-o", folder);
  expect(readdirSync(join(folder, "materials/木")).sort()).toEqual(["rÖt_2.material.lua", "röt.material.lua"]);
  expect(await kiln("build", folder, "-o", join(folder, "out"), "--no-poster")).toMatchObject({ stderr: "" });
});

test("an FBX node swings round its pivot, on the arc between two keys", async () => {
  const text = readFileSync(join(FIXTURES, "gate.fbx"), "utf8");
  const model = await inspect(save("gate.fbx", `\ufeff${text}`.replaceAll("\n", "\r\n")), 0, 0.5);
  // The corners (0, 0), (1, 0) and (0, 1), turned 45 degrees about (2, 0).
  const half = Math.SQRT1_2;
  expectBounds(model.bounds, { min: [2 - 3 * half, -2 * half, 0], max: [2 - half, -half, 0] }, 0.002);
  expect(model).toMatchObject({ nodes: ["Gate"], clips: [{ name: "Swing", seconds: 1 }] });
});

test("kiln import says that a rig is lost, and keeps files that were edited", async () => {
  const path = save("Worm 2.glb", rigFile(cylinder(), WORM_CLIPS).bytes());
  const folder = join(dirname(path), "game");
  expect((await kiln("import", path, "-o", folder)).stdout).toContain("default pose");
  const material = join(folder, "materials/worm_2/skin.material.lua");
  expect(readFileSync(material, "utf8")).toContain("color = { 1, 0, 0 }");
  writeFileSync(material, "-- mine");
  expect((await kiln("import", path, "-o", folder)).stderr).toContain("--force");
  expect(readFileSync(material, "utf8")).toBe("-- mine");
});
