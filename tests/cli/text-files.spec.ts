// Text files as Windows saves them, and names in other scripts, must make the same pack as clean ones.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { expect, test } from "../browser/support/index.ts";
import { cli, folderOf, succeeds } from "./support.ts";

/** In every name. What stands in for it has as many bytes, so that offsets in the pack stay the same. */
const NAME = "QQQQQQQQ";
const FOREIGN = "\u00e9я火z";

const TEXTS = {
  "AssetsToBuild.lua": `-- The manifest.\nreturn {\n  assets = { "${NAME}/*.{lua,obj}" },\n}\n`,
  "main.lua": `-- The game.\nprint [[two\nlines]]\nkiln.spawn { model = "${NAME}/${NAME}.obj" }\n`,
  "settings.ini": `; ${NAME}\n[${NAME}]\nbrightness = 1.5 ; ${NAME}\nresolution = 640x360\nfullscreen = yes\n`,
  [`${NAME}/${NAME}.mesh.lua`]: `return {\n  positions = require("${NAME}.corners"),\n}\n`,
  [`${NAME}/corners.lua`]: "return { 0, 0, 0,\n  1, 0, 0,\n  0, 1, 0 }\n",
  [`${NAME}/${NAME}.effect.lua`]: `return {\n  fragment = "${NAME}.frag",\n  uniforms = { { name = "map", type = "texture" } },\n}\n`,
  [`${NAME}/${NAME}.frag`]: `#include "${NAME}.glsl" // ${NAME}\n#define TWO \\\n  2.0\nvoid main() { half_of(TWO); }\n`,
  [`${NAME}/${NAME}.glsl`]: "#ifndef HALF\nfloat half_of(float x) { return x / 2.0; }\n#endif\n",
  [`${NAME}/a${NAME}.material.lua`]: `return {\n  effect = "${NAME}/${NAME}",\n  uniforms = { map = "${NAME}/${NAME}.png" },\n}\n`,
  [`${NAME}/${NAME}.emitter.lua`]: `return {\n  rate = 5,\n  mesh = "${NAME}/${NAME}",\n}\n`,
  [`${NAME}/${NAME}.sound.lua`]: "return {\n  samples = { 0, 1, 0 },\n}\n",
  [`${NAME}/${NAME}.obj`]: `mtllib ${NAME}.mtl\no ${NAME}\nv 0 0 0\nv 2 0 0\nv 2 1 0\nvt 0 0\nusemtl ${NAME}\nf 1/1 2/1 \\\n 3/1\n`,
  [`${NAME}/${NAME}.mtl`]: `newmtl ${NAME}\nKd 1 0.5 0\nmap_Kd ${NAME}.png\n`,
};

type Change = (text: string) => string;
const same: Change = (text) => text;

/** Each entry's bytes, by its kind and name. */
async function packed(folder: string, changeText: Change, changePath = same): Promise<Record<string, string>> {
  const files = Object.entries(TEXTS).map(([path, text]) => [changePath(path), changeText(text)]);
  const image = [changePath(`${NAME}/${NAME}.png`), PNG.sync.write(new PNG({ width: 2, height: 2 }))];
  const game = folderOf(Object.fromEntries([...files, image]), folder);
  expect((await succeeds(cli("build", game, "-o", join(game, "out"), "--no-poster"))).stderr).toBe("");
  const pack = gunzipSync(readFileSync(join(game, "out/game.kiln")));
  const text = pack.toString("latin1").replaceAll(Buffer.from(FOREIGN).toString("latin1"), NAME);
  const entries: Record<string, string> = {};
  for (let at = 64; at < 64 + pack.readUInt32LE(12) * 16; at += 16) {
    const [name, kind, offset, size] = [0, 4, 8, 12].map((field) => pack.readUInt32LE(at + field));
    entries[`${kind} ${text.slice(name, text.indexOf("\0", name))}`] = text.slice(offset, offset + size);
  }
  return entries;
}

test("a BOM, other line ends and non-ASCII names make no difference to a pack", async () => {
  const clean = await packed("clean", same);
  expect(Object.keys(clean).filter((name) => name.includes(NAME)).length).toBeGreaterThan(8);
  const windows: Change = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const foreign: Change = (text) => text.replaceAll(NAME, FOREIGN);
  expect(await packed("windows", windows)).toEqual(clean);
  expect(await packed("returns", (text) => text.replaceAll("\n", "\r"))).toEqual(clean);
  expect(await packed("чужая папка", (text) => windows(foreign(text)), foreign)).toEqual(clean);
  // macOS may store an accent apart from its letter.
  expect(await packed("decomposed", foreign, (path) => foreign(path).normalize("NFD"))).toEqual(clean);
});
