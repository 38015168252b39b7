// One game runs whatever Lua a test sends. Its camera shows 8 m square, 16 pixels to the metre, round the origin.
import { PNG } from "pngjs";
import { aboutZ, Glb } from "../../fixtures/models/glb.ts";
import { cylinder, docsModels, posed, rigFile, square, starfish, type Turn } from "../../fixtures/models/shapes.ts";
import { expect, type Game, type Harness, type Picture, test } from "../support/index.ts";

const SIZE = 128;
const [RED, GREEN, BLUE, WHITE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];
const WAVE: Turn = (joint) => 0.02 * Math.sin(joint / 9) + 0.01;

/** Squares in a row: textured, masked, blended, facing away, facing away but two-sided, and with a missing texture. */
function materialsFile(): Buffer {
  const glb = new Glb();
  const png = new PNG({ width: 2, height: 2 });
  png.data.set([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 0, 255, 255, 255, 255]);
  glb.add("images", { bufferView: glb.view(PNG.sync.write(png)), mimeType: "image/png" });
  glb.add("images", { uri: "lost.png" });
  glb.add("samplers", { magFilter: 9728 });
  for (const source of [0, 1]) glb.add("textures", { source, sampler: 0 });
  const shifted = { index: 0, extensions: { KHR_texture_transform: { offset: [0.5, 0] } } };
  const materials = [
    glb.flat("Shifted", [1, 1, 1], { baseColorTexture: shifted }),
    glb.flat("Masked", [1, 1, 1], { baseColorTexture: { index: 0 }, alphaMode: "MASK" }),
    glb.flat("Glass", [1, 1, 1, 0.5], { alphaMode: "BLEND" }),
    glb.flat("Front", [1, 1, 1]),
    glb.flat("Both", [1, 1, 1], { doubleSided: true }),
    glb.flat("Lost", [1, 1, 1], { baseColorTexture: { index: 1 } }),
  ];
  for (const [i, material] of materials.entries())
    glb.node({
      mesh: glb.mesh(square(), material),
      translation: [i - 3, 0, 0],
      rotation: i === 3 || i === 4 ? [0, 1, 0, 0] : undefined,
    });
  return glb.bytes();
}

const SCENES = {
  worm: `kiln.spawn { model = "worm.glb", position = { 0, -2, 0 } }:play("Bend", { once = true })`,
  blend: `local worm = kiln.spawn { model = "worm.glb", position = { 0, -2, 0 } }
    worm:blend("Bend", 0.25) worm:blend("Curl", 0.75)
    kiln.spawn { mesh = "meshes/box", material = "level.glb#Grass", parent = worm:node("tip"), scale = { 0.5, 0.5, 0.6 } }`,
  borrowed: `kiln.model.load("worm.glb"):add_clips("worm_wave.glb", "Wave")
    kiln.spawn { model = "worm.glb", position = { 0, -2, 0 } }:play("Wave", { once = true })`,
  leaning: `kiln.spawn { model = "worm.glb", position = { 5.5, 0, 0 } }:play("Bend", { once = true })`,
  starfish: `kiln.spawn { model = "starfish.glb", scale = { 1.8, 1.8, 1.8 } }:play("Wave", { once = true })`,
  crowd: `for i = 1, 30 do
    kiln.spawn { model = "worm.glb", position = { i / 5 - 3, -2, 0 } }:play(i % 2 == 0 and "Bend" or "Curl", { time = i / 30 })
  end`,
  shader: `kiln.spawn { model = "worm.glb", material = "own", position = { 0, -2, 0 } }:play("Bend", { once = true })`,
  faces: `kiln.spawn { model = "face.glb", position = { -2, 0, 0 } }:set_morph("tall", 2)
    kiln.spawn { model = "face.glb", position = { 1, 0, 0 } }:play("Linear", { once = true })`,
  level: `level = kiln.spawn { model = "level.glb" }`,
  open: `level:play("Open", { once = true }) level:node("Lawn"):set_visible(false)
    level:replace_material("face.glb#White", "level.glb#Paint")`,
  camera: `kiln.camera.use(level:add_camera("Overview"))
    kiln.send("found", { lights = level:add_lights(), spawns = level:model():nodes("Spawn") })`,
  materials: `kiln.spawn { model = "materials.glb" }`,
};

const PROJECT = {
  ...docsModels(),
  "starfish.glb": rigFile(starfish(450), { Wave: WAVE }).bytes(),
  "materials.glb": materialsFile(),
  "own.effect.lua": 'return { fragment = "own.frag" }',
  "own.frag": "void main() { kiln_output = vec4(0.0, 0.0, 1.0, 1.0); }",
  "main.lua": `kiln.camera.orthographic { position = { 0, 0, 10 }, height = 8 }
    kiln.set_clear_color { 0, 0, 0 }
    kiln.picture.set_antialiasing(false)
    local level
    local scenes = { ${Object.entries(SCENES)
      .map(([name, code]) => `${name} = function() ${code} end`)
      .join(",\n")} }
    function kiln.on_message(name) scenes[name]() end
    function kiln.on_clip_end(_, clip) kiln.send("ended", clip) end`,
};

async function show(game: Game, scene: keyof typeof SCENES, steps: number): Promise<Picture> {
  await game.send(scene);
  await game.step(steps);
  return game.picture();
}

const open = (kiln: Harness) => kiln.open(PROJECT, { width: SIZE, height: SIZE, features: ["point_lights"] });
const at = (picture: Picture, x: number, y: number) => picture.at(SIZE / 2 + x * 16, SIZE / 2 - y * 16);

/** The tube covers the middle of each bone, and little else. */
function expectWorm(picture: Picture, turn: Turn, color = RED): void {
  const { joints } = posed(cylinder(), turn);
  for (let i = 0; i < 4; i++)
    expect(at(picture, (joints[i][0] + joints[i + 1][0]) / 2, (joints[i][1] + joints[i + 1][1]) / 2 - 2)).toBeColor(
      color,
    );
  expect(picture.count((rgb) => rgb[color.indexOf(255)] > 128) / 16 ** 2).toBeCloseTo(4 * 0.5, 0);
}

test("a rig is skinned on the GPU as its clip plays, ends once, and survives a lost context", async ({ kiln }) => {
  const game = await open(kiln);
  expectWorm(await show(game, "worm", 30), () => 0.2);
  await game.step(60);
  expect(await game.values("ended")).toEqual(["Bend"]);
  await game.loseContext();
  await game.step(1);
  expectWorm(await game.picture(), () => 0.4);
});

test("two clips blend by weight, and an object rides on a joint", async ({ kiln }) => {
  const picture = await show(await open(kiln), "blend", 45);
  const turn = () => 0.75 * (0.25 * 0.4 - 0.75 * 0.6);
  expectWorm(picture, turn);
  const [x, y] = posed(cylinder(), turn).joints[4];
  expect(at(picture, x, y - 2)).toBeColor(GREEN);
});

test("a clip from a second file plays on the same rig", async ({ kiln }) => {
  expectWorm(await show(await open(kiln), "borrowed", 60), (joint) => (joint % 2 ? 0.5 : -0.5));
});

test("an author's own shader is skinned", async ({ kiln }) => {
  expectWorm(await show(await open(kiln), "shader", 60), () => 0.4, BLUE);
});

test("culling follows the pose", async ({ kiln }) => {
  const game = await open(kiln);
  await show(game, "leaning", 1);
  await game.step(60);
  const { joints } = posed(cylinder(), () => 0.4);
  expect(at(await game.picture(), 5.5 + joints[3][0], joints[3][1])).toBeColor(RED);
});

test("a rig with 300 skinning joints is posed", async ({ kiln }) => {
  const picture = await show(await open(kiln), "starfish", 60);
  const { joints } = posed(starfish(450), WAVE);
  for (const [x, y] of joints) expect(at(picture, x * 1.8, y * 1.8)).toBeColor(RED);
  expect(picture.count(([red]) => red > 128) / 16 ** 2).toBeLessThan(8);
});

test("characters in different poses are one draw, and a steady frame allocates nothing", async ({ kiln }) => {
  const game = await open(kiln);
  await game.step(1);
  const empty = await game.stats();
  await show(game, "crowd", 3);
  const before = await game.stats();
  await game.step(70);
  const after = await game.stats();
  expect(after.drawCalls - empty.drawCalls).toBe(1);
  expect(after.allocations).toBe(before.allocations);
});

test("morph targets are set by the game and by clips", async ({ kiln }) => {
  const picture = await show(await open(kiln), "faces", 60);
  expect([at(picture, -2, 2.3), at(picture, 2.3, -0.2)]).toEqual([WHITE, WHITE]);
  expect([at(picture, -2, 2.7), at(picture, -1.3, 0), at(picture, 1, 0.2)]).toEqual([BLACK, BLACK, BLACK]);
});

test("a level's nodes are drawn, animated, hidden, restyled and found", async ({ kiln }) => {
  const game = await open(kiln);
  let picture = await show(game, "level", 1);
  expect([at(picture, -2, 0), at(picture, -2, 1.5), at(picture, 1, 0)]).toEqual([GREEN, GREEN, BLUE]);
  picture = await show(game, "open", 30);
  expect([at(picture, -2, 0), at(picture, -2, 1.5), at(picture, 1, 0), at(picture, 1, 1)]).toEqual([
    BLACK,
    GREEN,
    BLACK,
    WHITE,
  ]);
  // The camera is 2 from the door and sees 90 degrees, so a metre is 32 pixels. The door is now between 1 and 2 up.
  picture = await show(game, "camera", 15);
  expect([picture.at(64 + 14, 64 - 48), picture.at(64 + 18, 64 - 48), picture.at(64, 64 - 30)]).toEqual([
    WHITE,
    BLACK,
    BLACK,
  ]);
  expect(await game.last("found")).toMatchObject({
    lights: 2,
    spawns: [
      {
        name: "Spawn.001",
        kind: "empty",
        position: [1, 2, 3],
        rotation: aboutZ(1).map((value) => expect.closeTo(value)),
      },
      { name: "Spawn.002" },
    ],
  });
});

test("textures, alpha modes and two-sidedness carry over", async ({ kiln }) => {
  const picture = await show(await open(kiln), "materials", 1);
  expect([at(picture, -3.25, 0.25), at(picture, -2.75, 0.25)]).toEqual([GREEN, RED]);
  expect([at(picture, -2.25, 0.25), at(picture, -2.25, -0.25)]).toEqual([RED, BLACK]);
  expect(at(picture, -1, 0)).toBeColor([188, 188, 188]);
  expect([at(picture, 0, 0), at(picture, 1, 0)]).toEqual([BLACK, WHITE]);
  expect([at(picture, 2.05, 0.05), at(picture, 2.19, 0.05)].sort()).toEqual([BLACK, [255, 0, 255]]);
});
