import { expect, test } from "../support/index.ts";
import { at, QUARTERS, shown, toLinear, workbench } from "./workbench.ts";

const RED = 'material("effects/unlit", { color = { 1, 0, 0 } })';

test("blending, each render state, tints and uniforms", async ({ kiln }) => {
  const { game, scene, change } = await workbench(kiln);

  await test.step("alpha 0.3 and 0.7 blend in linear light, back to front whatever the order of spawning", async () => {
    const picture = await scene(`
      kiln.set_clear_color(0.2, 0.5, 0.4)
      kiln.light.sun { direction = { 0, 0, -1 } }
      spawn { mesh = "meshes/box", material = material("effects/transparent", { color = { 0, 0, 1 }, alpha = 0.7 }),
              position = { 1, 0, 4 }, scale = 3 }
      spawn { mesh = "meshes/box", material = material("effects/transparent", { color = { 1, 1, 0 }, alpha = 0.3 }),
              position = { -1, 0, 0 }, scale = 3 }
      card(material("materials/additive", { color = { 1, 0, 0 }, alpha = 0.5 }), 6, 0, 0)`);
    const over = (top: number[], alpha: number, under: number[]) =>
      top.map((value, channel) => value * alpha + under[channel] * (1 - alpha));
    const clear = [0.2, 0.5, 0.4].map(toLinear);
    expect(at(picture, -6, 0)).toBeColor(shown(clear));
    expect(at(picture, -2, 0)).toBeColor(shown(over([1, 1, 0], 0.3, clear)));
    expect(at(picture, 2, 0)).toBeColor(shown(over([0, 0, 1], 0.7, clear)));
    expect(at(picture, 0, 0)).toBeColor(shown(over([0, 0, 1], 0.7, over([1, 1, 0], 0.3, clear))));
    expect(at(picture, 6, 0)).toBeColor(shown([clear[0] + 0.5, clear[1], clear[2]]));
  });

  await test.step("without alpha_transparency, alpha does nothing", async () => {
    const picture = await scene('card(material("effects/unlit", { color = { 1, 0, 0 }, alpha = 0.3 }), 0, 0, 0)');
    expect(picture.at()).toBeColor([255, 0, 0]);
  });

  await test.step("depth_testing", async () => {
    const picture = await scene(`
      card(${RED}, 0, 0, 1, 8)
      card(material("effects/unlit", { color = { 0, 1, 0 } }), -2, 0, 0)
      card(material("materials/untested", { color = { 0, 1, 0 } }), 2, 0, 0)`);
    expect(at(picture, -2, 0)).toBeColor([255, 0, 0]);
    expect(at(picture, 2, 0)).toBeColor([0, 255, 0]);
  });

  await test.step("depth_writing", async () => {
    const picture = await scene(`
      card(${RED}, -2, 0, 1)
      card(material("materials/unwritten", { color = { 1, 0, 0 } }), 2, 0, 1)
      card(material("materials/blended", { color = { 0, 1, 0 } }), 0, 0, 0, 8)`);
    expect(at(picture, -2, 0)).toBeColor([255, 0, 0]);
    expect(at(picture, 2, 0)).toBeColor([0, 255, 0]);
  });

  await test.step("face_culling, also of a mirrored object; a back face is lit from its own side", async () => {
    const picture = await scene(`
      kiln.light.sun { direction = { 0, 0, -1 } }
      card("effects/lit", -3, 0, 0):set_angles(math.pi)
      card("materials/two_sided", 0, 0, 0):set_angles(math.pi)
      card("effects/lit", 3, 0, 0):set_scale(-1, 1, 1)`);
    expect(at(picture, -3, 0)).toBeColor([0, 0, 0]);
    expect(at(picture, 0, 0)).toBeColor([255, 255, 255]);
    expect(at(picture, 3, 0)).toBeColor([255, 255, 255]);
  });

  await test.step("a uniform changes every user of a material, and a tint only its object", async () => {
    await scene(`paint = ${RED}; left, right = card(paint, -2, 0, 0), card(paint, 2, 0, 0)`);
    const picture = await change('paint:set("color", 0.2, 0.6, 1); right:set_tint(1, 1, 0.4)');
    expect(at(picture, -2, 0)).toBeColor([51, 153, 255]);
    expect(at(picture, 2, 0)).toBeColor([51, 153, 102]);
  });

  await test.step("hundreds of materials take a few draws, and each keeps its colour", async () => {
    const picture = await scene(`
      for i = 0, 999 do
        local color = { i % 40 / 39, i // 40 / 24, 0.5 }
        card(material("effects/unlit", { color = color }), (i % 40 - 19.5) * 0.4, (i // 40 - 12) * 0.3, 0, 0.4)
      end`);
    expect(at(picture, 7.8, 3.6)).toBeColor([255, 255, 128]);
    expect(at(picture, -7.8, -3.6)).toBeColor([0, 0, 128]);
    expect((await game.stats()).drawCalls).toBeLessThanOrEqual(6);
  });

  await test.step("an author's vertex shader moves a mesh in from outside the view", async () => {
    const picture = await scene('card(material("effects/shifted", { shift = { -13, 2, 0 } }), 15, 0, 0)');
    expect(at(picture, 2, 2)).toBeColor([0, 255, 0]);
  });

  await test.step("a mesh made and then changed at run time", async () => {
    let picture = await scene(`
      mesh = kiln.mesh.create { positions = { -4, -2, 0, 0, -2, 0, -2, 2, 0 } }
      spawn { mesh = mesh, material = "effects/unlit" }`);
    expect(at(picture, -2, 0)).toBeColor([255, 255, 255]);
    picture = await change(`mesh:update { positions = { 0, -2, 0, 4, -2, 0, 2, 2, 0 }, indices = { 1, 2, 3 },
      colors = { 0, 0.4, 1, 1, 0, 0.4, 1, 1, 0, 0.4, 1, 1 } }`);
    expect(at(picture, -2, 0)).toBeColor([0, 0, 0]);
    expect(at(picture, 2, 0)).toBeColor([0, 102, 255]);
  });

  await test.step("an object on the move is drawn just as it is at rest", async () => {
    await scene(`kiln.light.sun {}; box = spawn { mesh = "meshes/box" }`);
    const moving = await change("box:set_position(1, -1, 0); box:set_scale(2, -3, 4); box:set_angles(0.5, 1, 2)");
    expect(moving.count(([red]) => red > 0)).toBeGreaterThan(500);
    expect(moving.differences(await change(""), 1)).toBeLessThan(3);
  });

  await test.step("edges are antialiased until that is switched off", async () => {
    const partial = ([red]: number[]) => red > 10 && red < 245;
    expect((await scene(`card(${RED}, 0, 0, 0, 5):set_angles(0, 0, 0.3)`)).count(partial)).toBeGreaterThan(100);
    expect((await change("kiln.picture.set_antialiasing(false)")).count(partial)).toBe(0);
  });
});

for (const hideExtensions of [
  [],
  ["WEBGL_compressed_texture_s3tc", "WEBGL_compressed_texture_s3tc_srgb", "WEBGL_multi_draw"],
])
  test(`textures${hideExtensions.length ? " without S3TC or multi-draw" : ""}`, async ({ kiln }) => {
    const { game, scene } = await workbench(kiln, { hideExtensions });
    const textured = (file: string) => `material("effects/unlit", { color_map = "textures/${file}" })`;

    let picture = await scene(`card(${textured("quarters.png")}, 0, 0, 0, 8)`);
    for (const [index, color] of QUARTERS.entries())
      expect(at(picture, index % 2 ? 2 : -2, index < 2 ? 2 : -2)).toBeColor(color);

    // Different meshes share a call where the browser allows, and each instance keeps its own mesh and place.
    picture = await scene(`for i, mesh in ipairs { "box", "sphere", "card", "sphere" } do
      spawn { mesh = "meshes/" .. mesh, material = "effects/unlit", position = { i * 3 - 8, 0, 0 }, scale = 2, tint = { i / 5, 1, 1 } }
    end`);
    for (const [index, isSquare] of [true, false, true, false].entries()) {
      expect(at(picture, index * 3 - 5, 0)).toBeColor([(index + 1) * 51, 255, 255]);
      expect(at(picture, index * 3 - 4.15, 0.85)[1]).toBe(isSquare ? 255 : 0);
    }
    expect((await game.stats()).drawCalls).toBe(hideExtensions.length ? 4 : 2);

    // Across the top of a card that shows U from 0 to 2.
    for (const [wrap, quarters] of Object.entries({
      repeat: [0, 1, 0, 1],
      mirror: [0, 1, 1, 0],
      clamp: [0, 1, 1, 1],
    })) {
      picture = await scene(`card("materials/${wrap}", 0, 0, 0, 8)`);
      for (const [column, quarter] of quarters.entries())
        expect(at(picture, column * 2 - 3, 3), wrap).toBeColor(QUARTERS[quarter]);
    }

    // Mipmaps average light, so black and white make 188 and not 128.
    picture = await scene(`card(${textured("checks.png")}, 0, 0, 0, 2.3)`);
    for (const x of [-0.5, 0, 0.3]) expect(at(picture, x, 0)).toBeColor(shown(0.5), 3);

    picture = await scene(
      `card(${textured("levels.dds")}, -3, 0, 0, 4); card(${textured("levels.dds")}, 3, 0.1, 0, 0.2)`,
    );
    expect(at(picture, -3, 0)).toBeColor([255, 0, 0]);
    expect(at(picture, 3, 0.1)).toBeColor([0, 0, 255]);
  });

for (const release of [false, true])
  test(`a shader's error names the author's file and line in ${release ? "release" : "debug"}`, async ({ kiln }) => {
    const error = await kiln.failure(
      {
        "main.lua": "",
        "effects/broken.effect.lua": 'return { fragment = "shaders/broken.frag" }',
        "shaders/broken.frag": '// A comment.\n#include "part.glsl"\nvoid main() {\n    kiln_output = shade();\n}\n',
        "shaders/part.glsl":
          "/* two\n   lines */\n#if 0\nunused\n#endif\nvec4 shade() {\n\n    return missing_name;\n}\n",
      },
      { release },
    );
    expect(error).toMatch(/^shaders\/part\.glsl:8: .*missing_name/);
  });
