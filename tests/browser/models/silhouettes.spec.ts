// Draws every corpus model, compares its outline with that of three.js, and leaves build/contact-sheet.png to look at.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { CORPUS, type CorpusModel, corpusModels, NO_CORPUS } from "../../fixtures/models/corpus.ts";
import { expect, Picture, ROOT, test } from "../support/index.ts";

const SIZE = 160;
const COLUMNS = 8;
const DIRECTION = [2, 1.5, 3];

const GAME = `kiln.camera.orthographic { position = { ${DIRECTION} }, height = 2 }:look_at(0, 0, 0)
kiln.picture.set_antialiasing(false)
kiln.light.ambient({ 0.6, 0.6, 0.65 }, { 0.4, 0.4, 0.4 })
local shown
function kiln.on_message(_, how)
  if shown then shown:destroy() end
  local model = kiln.model.load(how.file)
  local bounds = model:bounds()
  local low, high = bounds.min, bounds.max
  local fit = 2 / math.sqrt((high.x - low.x) ^ 2 + (high.y - low.y) ^ 2 + (high.z - low.z) ^ 2)
  local position = { -fit * (low.x + high.x) / 2, -fit * (low.y + high.y) / 2, -fit * (low.z + high.z) / 2 }
  shown = kiln.spawn { model = model, material = how.outline and "black" or nil, position = position, scale = { fit, fit, fit } }
  kiln.set_clear_color(how.outline and { 1, 1, 1 } or { 0.2, 0.22, 0.28 })
  if how.pose then shown:play(model:clips()[how.pose.clip + 1].name, { time = how.pose.time, speed = 0 }) end
end`;

function corpusProject(): Record<string, string | Uint8Array> {
  const names = (readdirSync(CORPUS, { recursive: true }) as string[]).filter(
    (name) => /^(gltf|obj|dae|fbx)\//.test(name) && statSync(join(CORPUS, name)).isFile(),
  );
  return {
    ...Object.fromEntries(names.map((name) => [name, readFileSync(join(CORPUS, name))])),
    "AssetsToBuild.lua": `return { assets = { "main.lua", ${corpusModels.map(({ file }) => `"${file}"`)} } }`,
    "black.material.lua":
      'return { effect = "effects/unlit", uniforms = { color = { 0, 0, 0 } }, render_states = { face_culling = false } }',
    "main.lua": GAME,
  };
}

/** The two agree on what a clip's number and time mean only in glTF. */
const sharedPose = ({ file, poses }: CorpusModel) => (file.startsWith("gltf/") ? poses?.[0] : undefined);

/** The share of the two outlines' pixels that the other has within one pixel. */
function agreement(a: Picture, b: Picture): number {
  const near = (picture: Picture, [x, y]: number[]) =>
    [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => picture.data[((y + dy) * SIZE + x + dx) * 4] < 128));
  const [inA, inB] = [a, b].map((picture) => picture.where(([red]) => red < 128));
  const matched = inA.filter((place) => near(b, place)).length + inB.filter((place) => near(a, place)).length;
  return matched / (inA.length + inB.length);
}

test("corpus models have the outlines that three.js gives them", async ({ kiln, page }) => {
  test.skip(!corpusModels.length, NO_CORPUS);
  const game = await kiln.open(corpusProject(), { width: SIZE, height: SIZE });
  const draw = async (how: object) => {
    await game.send("show", how);
    await game.step(1);
    return game.picture();
  };
  const sheet = new PNG({ width: SIZE * COLUMNS, height: SIZE * Math.ceil(corpusModels.length / COLUMNS) });
  const outlines: Picture[] = [];
  for (const [i, model] of corpusModels.entries()) {
    const picture = PNG.sync.read((await draw({ file: model.file, pose: model.poses?.[0] })).png);
    PNG.bitblt(picture, sheet, 0, 0, SIZE, SIZE, (i % COLUMNS) * SIZE, Math.floor(i / COLUMNS) * SIZE);
    outlines.push(await draw({ file: model.file, pose: sharedPose(model), outline: true }));
  }
  writeFileSync(join(ROOT, "build/contact-sheet.png"), PNG.sync.write(sheet));

  kiln.site.mount(join(ROOT, "node_modules/three"), "/three/");
  kiln.site.mount(CORPUS, "/corpus/");
  kiln.site.put("/blank.png", PNG.sync.write(new PNG({ width: 1, height: 1 })));
  kiln.site.put("/silhouettes.js", readFileSync(join(ROOT, "tests/browser/models/three-silhouettes.js")));
  const imports = { three: "/three/build/three.module.js", "three/addons/": "/three/examples/jsm/" };
  await kiln.show(
    `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="/silhouettes.js"></script>`,
  );
  for (const [i, model] of corpusModels.entries()) {
    // three.js fans every polygon from one corner, which fills this ring in.
    if (model.file.includes("concave_polygon")) continue;
    const how = { url: `/corpus/${model.file}`, size: SIZE, direction: DIRECTION, pose: sharedPose(model) };
    const address: string = await page.evaluate(`silhouette(${JSON.stringify(how)})`);
    const theirs = new Picture(Buffer.from(address.split(",")[1], "base64"));
    expect.soft(agreement(outlines[i], theirs), model.file).toBeGreaterThan(0.99);
  }
});
