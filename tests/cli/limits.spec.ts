// Goes past each of the baker's limits, with the command held to a cap on processor time and on memory.
// The cases that take seconds run only with KILN_SLOW set.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { expect, test } from "../browser/support/index.ts";
import { Glb, type Json, range } from "../fixtures/models/glb.ts";
import { centipede, morphing } from "../fixtures/models/large.ts";
import { CLI, cli, fails, folderOf, run, succeeds } from "./support.ts";

const CAPS = "ulimit -t 30 -d 2000000";
const capped = (...args: string[]) => run("bash", ["-c", `${CAPS} && exec "$@"`, "-", process.execPath, CLI, ...args]);

/** A number is a file of so many zero bytes, which takes no room on the disk. */
type Files = Record<string, string | Uint8Array | number>;
type Case = [what: string, files: () => Files, message: RegExp];

const many = (count: number, make: (i: number) => [string, string]) => Object.fromEntries(range(count).map(make));
const effect = (fields: string, shader = "") => ({
  "a.effect.lua": `local function list(count, type)
      local all = {}
      for i = 1, count do all[i] = { name = "u" .. i, type = type } end
      return all
    end
    return { kind = "raw", fragment = "a.frag", ${fields} }`,
  "a.frag": `${shader}\nvoid main() {}`,
});
const repeated = (item: string, count: number) =>
  `(function() local list, item = {}, ${item} for i = 1, ${count} do list[i] = item end return list end)()`;
const endless = (code: string): Case => [
  code,
  () => ({ "a.mesh.lua": `local text = ("("):rep(1e7) ${code}` }),
  /a\.mesh\.lua:1: stopped after 300 million instructions/,
];

function png(width: number, height: number): Buffer {
  const file = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  // A gzip file ends with the CRC-32 of its contents, and their size.
  file.writeUInt32BE(gzipSync(file.subarray(12, 29)).subarray(-8).readUInt32LE(), 29);
  return file;
}

function dds(side: number): Buffer {
  const words = new Uint32Array(32);
  words.set([0x20534444, 124, 0, side, side]);
  words.set([32, 4, 0x31545844], 19);
  return Buffer.from(words.buffer);
}

function wav(channels: number, seconds: number): Buffer {
  const [rate, size] = [3000, 3000 * seconds * channels];
  const words = (...numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer);
  const format = words(16, 1 | (channels << 16), rate, rate * channels, channels | (8 << 16));
  return Buffer.concat([
    Buffer.from("RIFF\0\0\0\0WAVEfmt "),
    format,
    Buffer.from("data"),
    words(size),
    Buffer.alloc(size),
  ]);
}

function model(change: (glb: Glb, primitive: Json) => unknown): Files {
  const glb = new Glb();
  const positions = range(3).map((corner) => range(3).map((axis) => Number(axis === corner)));
  glb.node({ mesh: glb.mesh({ positions, triangles: [[0, 1, 2]] }) });
  change(glb, glb.json.meshes[0].primitives[0]);
  return { "a.glb": glb.bytes() };
}

/** With no numbers, they are all zero. */
const withPositions = (count: number, numbers?: Float32Array) =>
  model((glb, primitive) => {
    const bufferView = numbers && glb.view(new Uint8Array(numbers.buffer));
    primitive.attributes.POSITION = glb.add("accessors", { componentType: 5126, type: "VEC3", count, bufferView });
    primitive.indices = undefined;
  });

/** Points of a lattice, 256 to a side. */
const lattice = (count: number) =>
  new Float32Array(count * 3).map((_, i) => (Math.floor(i / 3) >> (8 * (i % 3))) & 255);

const QUICK: Case[] = [
  [
    "include depth",
    () => ({ ...effect("", '#include "0.glsl"'), ...many(34, (i) => [`${i}.glsl`, `#include "${i + 1}.glsl"`]) }),
    /\d+\.glsl:1: includes may nest only 32 deep/,
  ],
  ["conditionals", () => effect("", "#if 1\n".repeat(65) + "#endif\n".repeat(65)), /a\.frag:65: .* only 64 deep/],
  ["a shader's size", () => effect("", " ".repeat(4 << 20)), /a\.frag: .* at most 4 MB/],
  ["uniforms", () => effect('uniforms = list(65, "vec4")'), /uniforms\[65\] .* 64 vec4s/],
  ["an effect's textures", () => effect('uniforms = list(9, "texture")'), /uniforms\[9\] .* 8 textures/],
  ["a PNG's side", () => ({ "a.png": png(16385, 1) }), /a\.png: .*16385.*16384/],
  ["a PNG of 40 GB", () => ({ "a.png": png(100_000, 100_000) }), /a\.png: .*16384/],
  ["a DDS's side", () => ({ "a.dds": dds(1 << 30) }), /a\.dds: .*16384/],
  ["a baked image", () => ({ "AssetsToBuild.lua": "return { max_texture_size = 4097 }" }), /max_texture_size .* 4096/],
  ["a source file", () => ({ "a.bin": 2 ** 30 + 1 }), /a\.bin: .* at most 1 GB/],
  ["an asset file's memory", () => ({ "a.mesh.lua": 'return ("x"):rep(1 << 30)' }), /a\.mesh\.lua: .* 512 MB/],
  ["a pattern's length", () => ({ "AssetsToBuild.lua": 'return { assets = { ("*a"):rep(128) } }' }), /255/],
  ["a pattern's braces", () => ({ "AssetsToBuild.lua": 'return { assets = { ("{a,b}"):rep(5) } }' }), /4 pairs/],
  ["a billion vertices", () => withPositions(999_999_999), /a\.glb: .* more than \d+ numbers/],
  [
    "a model's depth",
    () => model((glb) => range(1001).map((parent) => glb.node({}, parent))),
    /a\.glb: .* more than 1000 deep/,
  ],
  ["a sound's length", () => ({ "a.wav": wav(1, 1201) }), /a\.wav: .* the limit is 1200/],
  ["a sound's channels", () => ({ "a.wav": wav(9, 1) }), /a\.wav: .* from 1 to 8/],
  ["a sound's rate", () => ({ "a.sound.lua": "return { rate = 96001, samples = { 0 } }" }), /rate .* 96000/],
  ["an emitter's rate", () => ({ "a.emitter.lua": "return { rate = 1.1e7 }" }), /rate .* 1e\+07/],
  ["an emitter's life", () => ({ "a.emitter.lua": "return { rate = 1, life = 601 }" }), /life .* 600/],
  ["an emitter's capacity", () => ({ "a.emitter.lua": "return { rate = 1, capacity = 2097153 }" }), /2097152/],
  ["a line of settings", () => ({ "settings.ini": `;${"x".repeat(1000)}` }), /settings\.ini: line 1: .* 1000 bytes/],
  [
    "a mesh's vertices",
    () => ({ "a.mesh.lua": `return { positions = ${repeated("{ 0, 0, 0 }", 4194305)}, indices = { 1, 2, 3 } }` }),
    /a\.mesh\.lua: .* at most 4194304 vertices/,
  ],
  endless('text:find("%b()")'),
  endless("while true do pcall(function() while true do end end) end"),
  endless('text:find(("%(*"):rep(20) .. "b")'),
  endless("table.move({}, 1, 1e18, 1)"),
];

const SLOW: Case[] = [
  endless('while true do text:find(")", 1, true) end'),
  endless('local _ = (""):rep(1e18)'),
  endless("while true do utf8.len(text) end"),
  [
    "a mesh's triangles",
    () => ({ "a.mesh.lua": `return { positions = { 0, 0, 0 }, indices = ${repeated("{ 1, 1, 1 }", 8388609)} }` }),
    /a\.mesh\.lua: .* at most 8388608 triangles/,
  ],
  ["a model's vertices", () => withPositions(4194306, lattice(4194306)), /a\.glb: .* 4194304 vertices/],
  [
    "a model's nodes",
    () => model((glb) => range(65536).map((i) => glb.node({ name: `${i}` }))),
    /more than 65535 nodes/,
  ],
  [
    "a model's clips",
    () =>
      model((glb) => {
        glb.clip("0", [{ node: 0, path: "translation", times: [0, 1], values: range(2).map((x) => [x, 0, 0]) }]);
        glb.json.animations = range(65536).map((i) => ({ ...glb.json.animations[0], name: `${i}` }));
      }),
    /a\.glb: .*more than 65535 clips/,
  ],
  [
    "a model's parts",
    () =>
      model((glb, primitive) => {
        glb.json.meshes[0].primitives = range(256).map(() => ({ ...primitive, material: glb.add("materials", {}) }));
        for (const i of range(256)) glb.node({ name: `${i}`, mesh: 0, translation: [i, 0, 0] });
      }),
    /a\.glb: .*more than 65535 parts/,
  ],
  [
    "a clip's keys",
    () =>
      model((glb) => {
        const times = range(262145);
        glb.clip("Long", [{ node: 0, path: "translation", times, values: times.map((time) => [time % 2, 0, 0]) }]);
      }),
    /a\.glb: the clip "Long" is too long/,
  ],
  ["a model's joints", () => ({ "a.glb": centipede(66) }), /a\.glb: .*more than 65535 joints/],
  ["morph targets", () => ({ "a.glb": morphing(65) }), /a\.glb: .*4194304/],
  ["one asset of 257 MB", () => ({ "a.bin": 257 << 20 }), /a\.bin: .* at most 256 MB/],
  ["a pack", () => ({ "a.bin": 129 << 20, "b.bin": 129 << 20 }), /game\.kiln would hold more than 256 MB/],
  ["assets", () => many(65536, (i) => [`${i >> 8}/${i}.bin`, ""]), /more than 65535 assets/],
  ["files", () => many(100_001, (i) => [`${i >> 8}/${i}.bin`, ""]), /at most 100000 files/],
];

async function expectRefusal([what, make, message]: Case, number: number): Promise<void> {
  const manifest = 'return { assets = { "**/*.{lua,png,dds,bin,glb,wav}" } }';
  const files = Object.entries<Files[string]>({ "main.lua": "", "AssetsToBuild.lua": manifest, ...make() });
  const folder = folderOf(
    Object.fromEntries(files.map(([name, contents]) => [name, typeof contents === "number" ? "" : contents])),
    `game-${number}`,
  );
  for (const [name, size] of files) if (typeof size === "number") truncateSync(join(folder, name), size);
  const ran = await capped("build", folder, "-o", join(folder, "out"), "--no-poster");
  expect.soft(ran.code, what).toBe(1);
  expect.soft(ran.stderr, what).toMatch(/^(a\.glb: optimising meshes\n)?kiln: .*\n$/);
  expect.soft(ran.stderr, what).toMatch(message);
}

test("the baker refuses what is past its limits in one line", async () => {
  const cases = QUICK.entries();
  const work = async () => {
    for (const [number, each] of cases) await expectRefusal(each, number);
  };
  await Promise.all([work(), work()]);
});

test("so it does where that takes seconds", async () => {
  test.skip(!process.env.KILN_SLOW, "KILN_SLOW is not set");
  test.setTimeout(900_000);
  for (const [number, each] of SLOW.entries()) await expectRefusal(each, number);
});

test("a test that never ends is stopped", async () => {
  test.skip(!process.env.KILN_SLOW, "KILN_SLOW is not set");
  test.setTimeout(900_000);
  const outcome = async (name: string, body: string) => {
    const tests = `require("kiln.test")("endless", function() ${body} end)`;
    const { code, stdout } = await cli("test", folderOf({ "main.lua": "", "tests/a_test.lua": tests }, name));
    return `${code} ${stdout}`;
  };
  expect(await outcome("steps", 'require("kiln.test").step(1e6)')).toMatch(/^1 .*36000 steps/s);
  expect(await outcome("stuck", "while true do end")).toMatch(/^1 .*60 s/s);
});

test("a hundred thousand triangles round one vertex bake within the caps", async () => {
  await succeeds(capped("inspect", join(folderOf(withPositions(300_000) as Record<string, Uint8Array>), "a.glb")));
});

test("inspect refuses a pack that unzips to 4 GB", async () => {
  const bomb = Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(1 << 20))));
  expect(await fails(capped("inspect", join(folderOf({ "a.kiln": bomb }), "a.kiln")))).toContain("more than 256 MB");
});
