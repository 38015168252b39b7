// Blobs, water and marble on the screen.
import { at, shown, toLinear, workbench } from "../drawing/workbench.ts";
import { expect, type Picture, test } from "../support/index.ts";

const FILES = {
  "chip.lua": 'return "meshes/shard"',
  "dot.emitter.lua": "return { burst = 1, size = 1, life = 100 }",
  "stock.lua": 'return { "effects/water", "effects/marble", "effects/checkered_marble" }',
  "sea.mesh.lua": 'return require("kiln.shapes").plane { size = { 16, 9 }, subdivisions = { 80, 46 } }',
  "wall.mesh.lua": `return require("kiln.shapes").plane { size = { 16, 3 }, subdivisions = { 160, 1 } }
                      :rotate("x", math.pi / 2):move(0, -1.5, 0)`,
};

/** The height of the waves that move vertices, as docs/effects.md gives it. */
function waveHeight(x: number, z: number, time: number, height: number, wavelength: number): number {
  let sum = 0;
  for (let n = 0; n < 4; n++) {
    const k = (2 * Math.PI) / (wavelength * 0.68 ** n);
    const [along, across] = [
      x * Math.cos(2.4 * n) + z * Math.sin(2.4 * n),
      z * Math.cos(2.4 * n) - x * Math.sin(2.4 * n),
    ];
    const t = time * Math.sqrt(k);
    sum += 0.4 * height * 0.68 ** n * Math.sin(k * along - t + 1.7 * n) * Math.cos(0.37 * k * across + 0.3 * t);
  }
  return sum;
}

const WATER = `material("effects/water", { wave_height = 1, wavelength = 9, ripples = 0, reflectance = 0,
  color = { 1, 1, 1 }, crest_color = { 1, 1, 1 }, zenith = { 0, 0, 0 }, horizon = { 0, 0, 0 } })`;
const FROM_ABOVE = "camera:teleport(0, 10, 0); camera:set_angles(0, -math.pi / 2)";
const WHITE_LIGHT = "kiln.light.ambient({ 1, 1, 1 }, { 1, 1, 1 })";
/** The share of a column of the picture that is white, in metres. */
const whiteIn = (picture: Picture, x: number) =>
  Array.from({ length: 90 }, (_, y) => toLinear(picture.at(x, y)[0] / 255)).reduce((sum, light) => sum + light) / 10;

test("blobs, water and marble", async ({ kiln }) => {
  const { game, scene, change } = await workbench(kiln, { features: ["blobs", "shadows"] }, FILES);
  const time = async () => (await game.stats()).steps / 60;

  await test.step("a blob is lit by its gradient, follows its shapes and casts a shadow", async () => {
    const picture = await scene(`kiln.light.sun { direction = { 4, 0, -3 }, shadows = true, shadow_size = 512 }
      card("effects/lit", 0, 0, -3, 20)
      ball = kiln.blob.add(keep(kiln.blob.create { size = { 8, 8, 8 } }), { radius = 2, position = { -1, 0, 0 }, tint = { 1, 0, 0 } })`);
    for (const x of [-2.45, -1.55, -0.55]) {
      const across = (x + 1) / 2;
      expect(at(picture, x, 0)).toBeColor(shown([-0.8 * across + 0.6 * Math.sqrt(1 - across ** 2), 0, 0]), 3);
    }
    expect(at(picture, 3, 0)).toBeColor([0, 0, 0]);
    expect(at(picture, 3, 2.5)).toBeColor(shown(0.6));
    const moved = await change("ball:move(0, 1.5, 0)");
    expect(at(moved, 3, 2.5)).toBeColor([0, 0, 0]);
    expect(at(moved, -2, -1)).toBeColor(shown(0.6));
  });

  await test.step("blobs and particles go with their scene", async () => {
    await scene(`${WHITE_LIGHT} kiln.scene.define("room", { start = function()
      kiln.blob.add(kiln.blob.create { position = { -3, 0, 0 } }, { radius = 0.8 })
      kiln.particles.burst("dot", 3, 0, 0)
    end }) kiln.scene.switch("room")`);
    for (const [source, grey] of [
      ["", 255],
      ["kiln.scene.restart()", 255],
      ['kiln.scene.unload("room")', 0],
    ] as const) {
      const picture = await change(source);
      for (const x of [-3, 3]) expect(at(picture, x, 0), source).toBeColor([grey, grey, grey]);
    }
  });

  await test.step("a three-sided cylinder's ends meet its sides", async () => {
    const picture = await scene(
      `${WHITE_LIGHT} spawn { mesh = "meshes/shard", scale = { 4, 40, 4 } }:set_angles(0, 0.3)`,
    );
    // One corner is 3.6 behind the axis and two are 1.8 before it, at both ends.
    const rows = picture.where(([red]) => red > 187).map(([, y]) => 4.5 - (y + 0.5) / 10);
    const reach = (z: number) => 3 * Math.cos(0.3) + z * Math.sin(0.3);
    expect(Math.abs(Math.max(...rows) - reach(3.6))).toBeLessThan(0.15);
    expect(Math.abs(Math.min(...rows) + reach(1.8))).toBeLessThan(0.15);
  });

  await test.step("water's vertices follow its waves", async () => {
    await scene(`${WHITE_LIGHT}
      spawn { mesh = "wall", material = ${WATER} }`);
    await game.step(37);
    const [picture, now] = [await game.picture(), await time()];
    for (let x = 5; x < 160; x += 10) {
      const top = picture.where(([red]) => red > 187).find(([column]) => column === x)?.[1] ?? 0;
      expect(Math.abs(4.5 - top / 10 - waveHeight((x + 0.5) / 10 - 8, 0, now, 1, 9))).toBeLessThan(0.08);
    }
  });

  await test.step("its normals are those of that surface", async () => {
    const picture = await scene(`${FROM_ABOVE} kiln.light.sun { direction = { -2, -2, -1 } }
      spawn { mesh = "sea", material = ${WATER} }`);
    const now = await time();
    for (let index = 0; index < 40; index++) {
      const [column, row] = [(index * 37 + 3) % 160, (index * 23 + 3) % 90];
      const [x, z] = [(column + 0.5) / 10 - 8, (row + 0.5) / 10 - 4.5];
      const slope = (dx: number, dz: number) =>
        (waveHeight(x + dx, z + dz, now, 1, 9) - waveHeight(x - dx, z - dz, now, 1, 9)) / 0.002;
      const normal = [-slope(0.001, 0), 1, -slope(0, 0.001)];
      const light = (2 * normal[0] + 2 + normal[2]) / 3 / Math.hypot(...normal);
      expect(picture.at(column, row)).toBeColor(shown(Math.max(light, 0)), 3);
    }
  });

  await test.step("and its shadow has the same waves", async () => {
    const picture = await scene(`kiln.light.sun { direction = { 0, 0, -1 }, shadows = true, shadow_distance = 12 }
      card("effects/lit", 0, 0, -1, 20)
      spawn { mesh = "wall", material = ${WATER}, position = { 0, 0, 11 } }`);
    const now = await time();
    for (let x = 5; x < 160; x += 10) {
      const top = 4.5 - picture.where(([red]) => red < 187).filter(([column]) => column === x)[0][1] / 10;
      expect(Math.abs(top - waveHeight((x + 0.5) / 10 - 8, 11, now, 1, 9))).toBeLessThan(0.12);
      expect(whiteIn(picture, x)).toBeCloseTo(6, 0);
    }
  });

  await test.step("marble has veins of its colours, which stick to the object", async () => {
    const picture = await scene(`${WHITE_LIGHT}
      slab = card(material("effects/marble", { color = { 1, 0, 0 }, vein_color = { 0, 0, 1 }, vein_spacing = 3 }), 0, 0, 0, 20)`);
    const veins = picture.count(([red, , blue]) => blue > red) / (160 * 90);
    expect([veins > 0.01, veins < 0.2]).toEqual([true, true]);
    expect(picture.count(([red, , blue]) => red > 200 && blue < 70)).toBeGreaterThan(160 * 90 * 0.3);
    const moved = await change("slab:move(2, 0, 0)");
    for (let x = -7; x < 5; x += 0.7) expect(at(moved, x + 2.05, 1)).toBeColor(at(picture, x + 0.05, 1), 3);
    expect(moved.differences(picture, 20)).toBeGreaterThan(2000);
  });

  await test.step("checkered marble alternates, on floors and walls", async () => {
    const TILES = `material("effects/checkered_marble", { tile_size = 2, color = { 1, 0, 0 }, vein_color = { 1, 0, 0 },
      second_color = { 0, 0, 1 }, second_vein_color = { 0, 0, 1 } })`;
    for (const [view, side] of [
      ["", 1],
      [FROM_ABOVE, -1],
    ] as const) {
      const picture = await scene(
        `${WHITE_LIGHT} ${view} spawn { mesh = "meshes/box", material = ${TILES}, scale = 16 }`,
      );
      for (let column = -4; column < 4; column++)
        for (let row = -2; row < 2; row++)
          expect(at(picture, column * 2 + 1, (row * 2 + 1) * side)).toBeColor(
            shown((column + row) % 2 ? [0.04, 0.04, 1] : [1, 0.04, 0.04]),
          );
    }
  });
});
