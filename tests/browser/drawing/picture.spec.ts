import { expect, test } from "../support/index.ts";
import { at, shown, workbench } from "./workbench.ts";

const features = ["bloom", "contours", "post", "wireframe"];
const unlit = (color: string, more = "") => `material("effects/unlit", { color = { ${color} }, ${more} })`;
const glowing = (strength: number) =>
  `material("effects/lit", { emissive = { 1, 0.5, 0 }, emissive_strength = ${strength} })`;

for (const hideExtensions of [
  [],
  ["EXT_color_buffer_float"],
  ["EXT_color_buffer_float", "EXT_color_buffer_half_float"],
])
  test(`high range, tone mapping and bloom, with ${hideExtensions.length} float extensions hidden`, async ({
    kiln,
  }) => {
    const { scene, change } = await workbench(kiln, { features, hideExtensions });

    await scene(
      `card(${glowing(2)}, -3, 0, 0); card(${glowing(3.5)}, 0, 0, 0); card(${unlit("0.2, 0.4, 0.6")}, 3, 0, 0)`,
    );
    let picture = await change("kiln.picture.set_exposure(0.25)");
    expect(at(picture, -3, 0)).toBeColor(shown([0.5, 0.107, 0]), 3);
    picture = await change("kiln.picture.set_exposure(1); kiln.picture.set_tone_mapping(true)");
    // The curve of docs/lighting.md: 1 - 0.09 / (peak - 0.4) above 0.7, and unchanged below.
    expect(at(picture, -3, 0)[0]).toBeCloseTo(shown(1 - 0.09 / 1.6)[0], -0.6);
    expect(at(picture, 0, 0)[0]).toBeCloseTo(shown(1 - 0.09 / 3.1)[0], -0.6);
    expect(at(picture, 3, 0)).toBeColor([51, 102, 153], 3);

    const beside = async (material: string) =>
      at(await scene(`kiln.picture.set_bloom {}; card(${material}, 0, 0, 0, 2)`), 1.4, 0);
    expect(await beside(glowing(0.9))).toBeColor([0, 0, 0]);
    const [red, green, blue] = await beside(glowing(3.5));
    expect(red).toBeGreaterThan(40);
    expect([green < red, blue]).toEqual([true, 0]);
    expect((await beside(unlit("0, 0, 0.8", "glow = 2")))[2]).toBeGreaterThan(40);
    const glass = (glow: number) =>
      `material("materials/blended", { color = { 0, 1, 0 }, alpha = 0.5, glow = ${glow} })`;
    expect(await beside(glass(0))).toBeColor([0, 0, 0]);
    expect((await beside(glass(3)))[1]).toBeGreaterThan(30);
    expect(at(await change("kiln.picture.set_bloom { strength = 0 }"), 1.4, 0)).toBeColor([0, 0, 0]);
  });

test("contours, passes, wireframe and views", async ({ kiln }) => {
  const { game, scene, change } = await workbench(kiln, { features });
  const compiles = (await game.stats()).shaderCompiles;
  const WHITE = unlit("1, 1, 1");

  await test.step("each kind of contour finds its own kind of edge", async () => {
    // A change of colour at x = -4, a step in depth at x = 0 and a crease at x = 4.
    await scene(`card(${WHITE}, 0, 0, -3, 40)
      card(${unlit("1, 0, 0")}, -6, 0, -2.99, 4)
      card(${WHITE}, -1, 0, 0, 2)
      spawn { mesh = "meshes/box", material = ${WHITE}, position = { 4, 0, 0 }, rotation = { math.pi / 4, 0, 0 }, scale = 2 }`);
    for (const antialiasing of [true, false])
      for (const [index, kind] of ["color", "depth", "normal"].entries()) {
        const picture = await change(
          `kiln.picture.set_antialiasing(${antialiasing}); kiln.picture.set_contours { ${kind} = 1 }`,
        );
        expect(
          [-4, 0, 4].map((x) => at(picture, x, 0)[0] < 30),
          kind,
        ).toEqual([0, 1, 2].map((edge) => edge === index));
        expect(at(picture, -1, 0)).toBeColor([255, 255, 255]);
      }
    await change("kiln.picture.set_contours { depth = 1 }");
    const covered = await change(`card(material("materials/blended", { color = { 0, 1, 0 } }), 0, 0, 5)`);
    expect(covered.at()).toBeColor([0, 255, 0]);
  });

  await test.step("a floor seen at a low angle has no contour", async () => {
    const picture = await scene(`kiln.camera.set_fov(camera, 1); kiln.set_clear_color(1, 1, 1)
      spawn { mesh = "meshes/plane", material = ${WHITE}, position = { 0, -0.5, 0 }, scale = 30 }`);
    expect(picture.where(([red]) => red < 250).filter(([, y]) => y > 49 && y < 89)).toEqual([]);
    await change("kiln.picture.set_contours {}");
  });

  await test.step("the game's own passes run in order", async () => {
    let picture = await scene(`card(${unlit("1, 0, 0")}, 0, 0, 0)
      first = material("effects/swap", { offset = { 0.25, 1 / 3 } }); pass(first)`);
    expect(at(picture, -4, 3)).toBeColor([0, 255, 0]);
    picture = await change('pass(material("effects/swap"))');
    expect(at(picture, -4, 3)).toBeColor([0, 0, 255]);
    expect((await change("kiln.picture.remove_pass(first)")).at()).toBeColor([0, 255, 0]);
  });

  await test.step("wireframe", async () => {
    const picture = await scene(`kiln.picture.set_wireframe(true); card(${WHITE}, 0.05, 0.05, 0, 6)`);
    expect(at(picture, 3, 0)).toBeColor([255, 255, 255]);
    expect(at(picture, 1.5, 0)).toBeColor([0, 0, 0]);
    expect(at(await change("kiln.picture.set_wireframe(false)"), 1.5, 0)).toBeColor([255, 255, 255]);
  });

  const COLORS = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
    [255, 255, 0],
  ];
  const ROOMS = `cameras = {}
    for i, color in ipairs { ${COLORS.map((color) => `{ ${color.map((value) => value / 255)} }`)} } do
      card(material("effects/unlit", { color = color }), i * 100, 0, 0, 90)
      cameras[i] = keep(kiln.camera.perspective { position = { i * 100, 0, 5 } })
    end`;

  await test.step("each preset gives each camera its part of the canvas", async () => {
    await scene(ROOMS);
    const presets = {
      top_bottom: [0, 0, 1, 1],
      four: [0, 1, 2, 3],
      left_right: [0, 1, 0, 1],
      three: [0, 0, 1, 2],
      single: [0, 0, 0, 0],
    };
    for (const [layout, cameras] of Object.entries(presets)) {
      const picture = await change(`kiln.view.split("${layout}", cameras)`);
      for (const [corner, camera] of cameras.entries())
        expect(picture.at(79 + (corner % 2), 44 + (corner >> 1)), layout).toBeColor(COLORS[camera]);
    }
  });

  await test.step("bloom stays in its own view", async () => {
    const picture = await scene(`kiln.picture.set_bloom { strength = 2 }
      card(${glowing(20)}, 0, 0, 0, 30)
      kiln.view.split("left_right", camera, keep(kiln.camera.perspective { position = { 0, 500, 0 } }))`);
    expect(picture.at(79, 45)[0]).toBe(255);
    expect(picture.mean(80)).toEqual([0, 0, 0]);
    await change("kiln.picture.set_bloom { strength = 0 }");
  });

  await test.step("a camera draws into a texture, upright, in the same frame", async () => {
    const picture = await scene(`${ROOMS}
      card(${unlit("0.2, 0.4, 0.6")}, 100, 5, 1, 10)
      local screen, glass = kiln.texture.create(32, 32), material("effects/unlit")
      glass:set_texture("color_map", screen)
      view { camera = cameras[1], target = screen }
      card(glass, 0, 0, 0, 8)`);
    expect(at(picture, 0, 2)).toBeColor([51, 102, 153]);
    expect(at(picture, 0, -2)).toBeColor(COLORS[0]);
  });

  await test.step("world and screen positions agree with what is drawn", async () => {
    const picture = await scene(`kiln.camera.set_fov(camera, 1); camera:set_angles(0.2, 0.1)
      spawn { mesh = "meshes/sphere", material = ${WHITE}, position = { 2, 3, -1 } }
      local x, y = kiln.view.get(1):to_screen(2, 3, -1)
      kiln.send("found", { x = x, y = y, ray = kiln.view.get(1):to_world(x, y) })`);
    const { x, y, ray } = await game.last("found");
    expect(picture.at(x, y)).toBeColor([255, 255, 255]);
    for (const [axis, offset] of [2, 3, -11].entries())
      expect(Object.values(ray.direction)[axis]).toBeCloseTo(offset / Math.hypot(2, 3, 11), 4);
  });

  expect((await game.stats()).shaderCompiles).toBe(compiles);
});

test("every feature draws the same after a lost context, with no more GL objects", async ({ kiln }) => {
  const { game, scene } = await workbench(kiln, { features: [...features, "shadows", "point_shadows", "sky"] });
  const before = await scene(`kiln.set_sky {}; kiln.picture.set_bloom {}; kiln.picture.set_contours { normal = 1 }
    kiln.light.sun { shadows = true, shadow_size = 256 }
    keep(kiln.light.point { position = { 2, 0, 4 }, shadows = true, shadow_size = 64 })
    card(material("effects/lit", { color_map = "textures/quarters.png" }), 0, 0, 0, 8)
    spawn { mesh = kiln.mesh.create { positions = { 0, 0, 2, 2, 0, 2, 0, 2, 2 } }, material = ${glowing(3)} }
    pass(material("effects/swap"))`);
  const { glObjects } = await game.stats();
  await game.loseContext();
  await game.step();
  expect((await game.picture()).differences(before)).toBe(0);
  expect((await game.stats()).glObjects).toBeLessThanOrEqual(glObjects);
});

test("cel, contours, bloom, particles and the HUD together: each half of a split is that view alone", async ({
  kiln,
}) => {
  const { game, scene, change } = await workbench(
    kiln,
    { features: [...features, "cel", "particles", "hud"] },
    {
      "sparks.emitter.lua":
        'return { burst = 30, life = 9, shape = "sphere", shape_size = 4, size = 0.4, glow = 1, color = "#0f0" }',
    },
  );
  const halves = await scene(`kiln.light.sun { direction = { 1, -1, -1 } }
    kiln.picture.set_cel_levels(3); kiln.picture.set_contours { depth = 1, normal = 1 }; kiln.picture.set_bloom {}
    spawn { mesh = "meshes/sphere", position = { 3, -2, 0 }, scale = 4 }
    card(${glowing(9)}, 3.5, 2, 0)
    kiln.particles.burst("sparks", -2, 0, 0)
    cameras = { camera, keep(kiln.camera.perspective { position = { 2, 1, 9 } }) }
    kiln.view.split("left_right", cameras)
    shown = { 1, 2 }
    function kiln.update()
      for view, player in ipairs(shown) do
        kiln.hud.use_view(kiln.view.get(view))
        kiln.hud.text("Player " .. player, { anchor = "top_right", x = 80, size = 160, color = "#f0f" })
      end
    end`);
  await game.evaluate((element) => Object.assign(element.style, { width: "80px" }) && 0);
  for (const player of [1, 2]) {
    const alone = await change(`kiln.view.split("single", { cameras[${player}] }); shown = { ${player} }`);
    const unlike = alone
      .where(() => true)
      .filter(([x, y]) =>
        alone.at(x, y).some((value, channel) => Math.abs(value - halves.at(x + 80 * (player - 1), y)[channel]) > 3),
      );
    expect(unlike).toEqual([]);
    expect(
      alone.count(([red, green]) => green > 200 && red < 100),
      "particles",
    ).toBeGreaterThan(50);
    expect(
      alone.count(([red, green, blue]) => red > 200 && green < 100 && blue > 200),
      "text",
    ).toBeGreaterThan(50);
  }
});
