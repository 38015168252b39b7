// Goes past each of the runtime's limits from a Lua game. Its 512 MB are the cap on memory, and the test's timeout the
// cap on time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { centipede, morphing } from "../fixtures/models/large.ts";
import { lua } from "./play/console.ts";
import { bake, expect, ROOT, test } from "./support/index.ts";

const GAME = {
  "AssetsToBuild.lua": `return { features = { "hud", "debug", "physics", "blobs", "post", "shadows", "point_shadows", "replay", "settings" },
    assets = { "*.{lua,glb}", "meshes/box", "meshes/sphere" } }`,
  "main.lua": `${readFileSync(join(ROOT, "tests/fixtures/play/main.lua"), "utf8")}
    function list(count, item)
      local all = {}
      for i = 1, count do all[i] = item or i end
      return all
    end
    function nest(depth) return depth > 1 and { nest(depth - 1) } or { 1 } end
    -- How many calls succeed, and the error of the next.
    function exhaust(call)
      local count = -1
      local _, problem = pcall(function()
        while true do
          count = count + 1
          call(count + 1)
        end
      end)
      return count .. ": " .. problem
    end`,
  "hum.sound.lua": "return { samples = { 0 } }",
  "dust.emitter.lua": "return { rate = 1 }",
  "heavy.emitter.lua": 'return { rate = 1, mesh = "many" }',
  "many.mesh.lua": "local all = {} for i = 1, 1026 * 3 do all[i] = i end return { positions = all }",
  "pass.effect.lua": 'return { kind = "post", fragment = "pass.frag" }',
  "pass.frag": "void main() { kiln_output.rgb = kiln_sample(kiln_uv).rgb; }",
  "centipede.glb": centipede(),
};
const OPTIONS = { release: true, width: 32, height: 32 };

/** The body of a function of `i`, and how many calls succeed before which error. */
const REFUSALS: [code: string, outcome: RegExp][] = [
  ["kiln.texture.create(4095 + i, 1)", /^1: .*4096/],
  ["kiln.light.sun { shadows = true, shadow_size = 4095 + i } kiln.light.sun {}", /^1: .*4096/],
  ["kiln.light.point { shadows = true, shadow_size = 2047 + i }:destroy()", /^1: .*2048/],
  ["kiln.picture.add_pass(kiln.material.clone('pass'))", /^16: .*limit is 16/],
  ["kiln.spawn {}:set_view_layers(254 + i)", /^1: .*255/],
  ["kiln.spline.create { points = list(3 * (65535 + i)) }", /^1: .*65536 points/],
  ["kiln.spline.create { points = { 0, 0, 0, 1.1e6, 0, 0 } }", /^0: .*1e\+06/],
  ["kiln.blob.create { resolution = 127 + i }", /^1: .*128/],
  ["kiln.blob.create { size = { 10001, 1, 1 } }", /^0: .*10000/],
  ["kiln.spawn { body = { size = { 1.1e5, 1, 1 } } }", /^0: .*100000/],
  ["kiln.spawn { body = { mass = 1.1e9 } }", /^0: .*1e\+09/],
  ["kiln.spawn { body = { parts = list(255 + i, { radius = 1 }) } }:destroy()", /^1: .*256 parts/],
  [
    "kiln.spawn { body = { mesh = kiln.mesh.create { positions = list(9), indices = list(3000003, 1) } } }",
    /^0: .*1000000 triangles/,
  ],
  ["kiln.particles.burst('dust', 0, 0, 0, { count = 2097153 })", /^0: .*2097152/],
  ["kiln.particles.source('dust', { rate = 1.1e7 })", /^0: .*1e\+07/],
  ["kiln.particles.source('heavy')", /^0: .*1024 vertices/],
  ["kiln.spawn {}:set_particle_obstacle('box')", /^64: .*limit is 64/],
  ["kiln.input.down('jump', i)", /^4: .*4/],
  ["kiln.input.use_gamepad(i)", /^4: .*4/],
  ["kiln.input.bind(('a'):rep(30 + i), '')", /^1: .*31/],
  [
    "kiln.input.bind('many', table.concat({ 'F1', 'F2', 'F3', 'F4', 'F5', 'F6', 'F7', 'F8', 'F9' }, ' ', 1, i))",
    /^8: .*8/,
  ],
  ["kiln.input.touch_button('jump', ('a'):rep(22 + i))", /^1: .*23 bytes/],
  ["kiln.input.touch_button('F' .. i, 'Go')", /^7: .*limit is 8/],
  ["kiln.input.bind('action' .. i, '')", /^1\d\d: .*limit is 128/],
  ["kiln.scene.define(('a'):rep(94 + i), {})", /^1: .*95/],
  ["kiln.scene.define('scene' .. i, {})", /^255: .*limit is 256/],
  ["kiln.after(1e6, print)", /^65535: .*limit is 65535/],
  ["kiln.sound.play('hum', { loop = true })", /^128: .*limit is 128/],
  ["kiln.save.set(('k'):rep(127 + i), 1)", /^1: .*128 bytes/],
  ["kiln.save.set('big', ('x'):rep(256 << 10))", /^0: .*262144 bytes/],
  ["kiln.save.set('deep', nest(31 + i))", /^1: .*32 deep/],
  ["kiln.save.set('key' .. i, 1)", /^1022: .*1024 keys/],
  ["kiln.send('deep', nest(199 + i))", /^1: .*200 deep/],
  ["kiln.send('big', ('x'):rep(1 << 20))", /^0: .*1 MB/],
  ["kiln.hud.field('', { max_length = 1023 + i })", /^1: .*1024/],
  ["kiln.hud.text((' '):rep(256 << 10) .. ' ')", /^0: .*256 kB/],
  ["kiln.hud.rect { x = -9, width = 1, height = 1 }", /^65\d\d\d: .*65536 things/],
  ["kiln.debug.line(0, 0, 0, 0, 0, 0, 1, 1, 1)", /^1048576: .*1048576/],
  ["kiln.material.clone('effects/lit')", /^655\d\d: .*limit is 65535/],
  ["kiln.mesh.create {}", /^655\d\d: .*limit is 65535/],
  ["kiln.texture.create(1, 1)", /^655\d\d: .*limit is 65535/],
  ["kiln.view.create { size = { 1e-6, 1e-6 } }", /^255: .*limit is 256/],
  ["kiln.spawn {}", /^1048\d\d\d: .*limit is 1048575/],
];

test("a call past a limit raises an error that names it, and the game goes on", async ({ kiln }) => {
  const game = await kiln.open(GAME, OPTIONS);
  await lua(game, "kiln.settings.set_resolution(8192, 16) return 0");
  await game.step();
  expect(await game.picture()).toMatchObject({ width: 4096, height: 8 });
  await lua(game, "kiln.settings.reset() return 0");

  const calls = REFUSALS.map(([code]) => `exhaust(function(i) ${code} end)`);
  await game.send("run", `return { ${calls} }`);
  // Only the second step is drawn, when the million lines have gone.
  await game.step(2);
  const results = await game.last("result");
  for (const [i, [code, outcome]] of REFUSALS.entries()) expect.soft(results[i], code).toMatch(outcome);
  await expect(game.send("run", "x".repeat(160_000))).rejects.toThrow("160000 characters");
  await lua(game, "for i = 1, 2000 do print(i) end return 0");
  expect((await game.logs()).slice(999)).toEqual(["1000", "(more lines were left out)"]);
});

/** No call can be blamed for these, so they stop the game. All but the first need KILN_SLOW. */
const ENDINGS: [code: string, error: RegExp][] = [
  [
    `local desc = { positions = list(3 * 999999) }
     while true do kiln.mesh.create(desc) end`,
    /out of memory.*512 MB/,
  ],
  // A Lua list for a mesh past its limit is itself too large.
  ["kiln.mesh.create { positions = list(3 * 4194306) }", /main\.lua:\d+: not enough memory: Lua may use 256 MB/],
  [
    `local camera = kiln.camera.perspective { position = { 0, 0, 5 } }
     for _ = 1, 255 do kiln.view.create { camera = camera } end
     for _ = 1, 16400 do kiln.spawn { mesh = "meshes/box", scale = 1e-4 } end`,
    /limit is 419430\d instances/,
  ],
  ["for _ = 1, 1100 do kiln.spawn { model = 'centipede.glb' } end", /at most 1048576 joints/],
  ["for _ = 0, 100000 do kiln.send('many') end", /more than 100000 messages/],
];

test("what cannot go on ends the game with a message that names the limit", async ({ kiln }) => {
  kiln.allow(/^kiln-error/);
  for (const [code, error] of ENDINGS.slice(0, process.env.KILN_SLOW ? undefined : 1)) {
    const game = await kiln.open(GAME, OPTIONS);
    await game.send("run", code);
    await expect.soft(game.step(), code).rejects.toThrow(error);
  }
});

test("so do models whose morph targets are too many together", async ({ kiln }) => {
  test.skip(!process.env.KILN_SLOW, "KILN_SLOW is not set");
  kiln.allow(/^kiln-error/);
  const game = await kiln.open({ ...GAME, "a.glb": morphing(32), "b.glb": morphing(33) }, OPTIONS);
  expect(await lua(game, "return kiln.spawn { model = 'a.glb' }:alive()")).toBe(true);
  await game.send("run", "kiln.spawn { model = 'b.glb' }");
  await expect(game.step()).rejects.toThrow(/b\.glb: .*at most 4194304 vertices in all/);
});

test("so do messages to the game that are too deep, or too many", async ({ kiln }) => {
  test.skip(!process.env.KILN_SLOW, "KILN_SLOW is not set");
  kiln.allow(/^kiln-error/);
  let game = await kiln.open(GAME, OPTIONS);
  await game.evaluate((element) => element.send("run", JSON.parse("[".repeat(201) + "]".repeat(201))));
  await expect(game.step()).rejects.toThrow("at most 200 levels");
  game = await kiln.open(GAME, OPTIONS);
  await game.evaluate((element) => {
    for (let i = 0; i < 60; i++) element.send("run", " ".repeat(150_000));
  });
  await expect(game.step()).rejects.toThrow("more than 16 MB");
});

test("a pack or a replay that unzips to too much is refused as it comes", async ({ kiln }) => {
  const zeroes = gzipSync(Buffer.alloc(80 << 20), { level: 1 });
  const game = await kiln.open(GAME, OPTIONS);
  const replay = game.evaluate(
    async (element, address) => element.replay(await (await fetch(address)).blob()),
    kiln.site.put("/long.kilnreplay", zeroes),
  );
  await expect(replay).rejects.toThrow("larger than 64 MB");

  kiln.allow(/^kiln-error/);
  const pack = readFileSync(join(await bake(GAME, OPTIONS), "game.kiln"));
  const header = gunzipSync(pack).subarray(0, 64);
  header.writeUInt32LE((256 << 20) + 1, 8);
  for (const start of [pack, gzipSync(header)]) {
    kiln.site.put(`${await kiln.serve(GAME, OPTIONS)}game.kiln`, Buffer.concat([start, zeroes]));
    expect(await kiln.failure(GAME, OPTIONS)).toContain("game.kiln is damaged");
  }
});
