import { docsModels } from "../../fixtures/models/shapes.ts";
import { expect, type Picture, test } from "../support/index.ts";
import { at, SLANT, shown, toLinear, workbench } from "./workbench.ts";

const unit = (vector: number[]) => vector.map((value) => value / Math.hypot(...vector));
const dot = (a: number[], b: number[]) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

test("lights, materials, normal maps, fog and sky", async ({ kiln }) => {
  const { game, scene, change } = await workbench(kiln, { features: ["point_lights", "fog", "sky", "cel"] });
  const compiles = (await game.stats()).shaderCompiles;
  const toSun = unit([1, 1, 2]);
  const SUN = "kiln.light.sun { direction = { -1, -1, -2 } }";
  const halfway = unit([toSun[0], toSun[1], toSun[2] + 1]);

  await test.step("Blinn-Phong: diffuse, specular and emissive", async () => {
    const picture = await scene(`${SUN}
      card(material("effects/lit", { color = { 0.5, 0.5, 0.5 } }), -3, 0, 0)
      card(material("effects/lit", { color = { 0, 0, 0 }, specular = { 1, 1, 1 }, shininess = 10 }), 0, 0, 0)
      card(material("effects/lit", { color = { 0, 0, 0 }, emissive = { 1, 0, 0 }, emissive_strength = 0.25 }), 3, 0, 0)`);
    expect(at(picture, -3, 0)).toBeColor(shown(toLinear(0.5) * toSun[2]));
    expect(at(picture, 0, 0)).toBeColor(shown(halfway[2] ** 10 * toSun[2]));
    expect(at(picture, 3, 0)).toBeColor(shown([0.25, 0, 0]));
  });

  await test.step("a face without normals is evenly lit, far from the origin too", async () => {
    const picture = await scene(`${SUN} camera:teleport(50000, 0, 10)
      local face = kiln.mesh.create { positions = { -4, -4, -3, 4, -4, 3, 0, 4, 0 } }
      spawn { mesh = face, material = material("effects/lit", { color = { 1, 1, 1 } }), position = { 50000, 0, 0 } }`);
    for (let x = -1; x <= 1; x += 0.1) expect(at(picture, x, x)).toBeColor(shown(0.8 * toSun[2] - 0.6 * toSun[0]), 1);
  });

  await test.step("metallic-roughness follows the formulas of glTF's appendix B", async () => {
    const picture = await scene(`${SUN}
      card(material("effects/pbr", { color = { 1, 0.5, 0 }, metallic = 1, roughness = 0.7 }), -3, 0, 0)
      card(material("effects/pbr", { color = { 1, 0.5, 0 }, metallic = 0, roughness = 0.7 }), 3, 0, 0)`);
    const a2 = 0.7 ** 4;
    const distribution = a2 / (Math.PI * (halfway[2] ** 2 * (a2 - 1) + 1) ** 2);
    const visibility = 0.5 / (toSun[2] + Math.sqrt(toSun[2] ** 2 * (1 - a2) + a2));
    const fresnel = (headOn: number) => headOn + (1 - headOn) * (1 - halfway[2]) ** 5;
    const base = [1, toLinear(0.5), 0];
    const lit = (brdf: number) => brdf * Math.PI * toSun[2];
    expect(at(picture, -3, 0)).toBeColor(shown(base.map((c) => lit(fresnel(c) * distribution * visibility))));
    expect(at(picture, 3, 0)).toBeColor(
      shown(base.map((c) => lit(((1 - fresnel(0.04)) * c) / Math.PI + fresnel(0.04) * distribution * visibility))),
    );
  });

  await test.step("a light straight behind a surface adds nothing to it", async () => {
    const cards = `kiln.light.ambient({ 1, 1, 1 }, { 1, 1, 1 })
      card(material("effects/pbr", { color = { 0.5, 0.5, 0.5 }, metallic = 1 }), -3, 0, 0)
      card(material("effects/lit", { color = { 0.5, 0.5, 0.5 }, specular = { 1, 1, 1 } }), 3, 0, 0)`;
    const picture = await scene(`kiln.light.sun { direction = { 0, 0, 1 } } ${cards}`);
    for (const x of [-3, 3]) expect(at(picture, x, 0)).toBeColor(shown(toLinear(0.5)));
  });

  await test.step("normals stay true under a scale that is not uniform", async () => {
    const picture = await scene(`kiln.light.sun { direction = { -1, 0, 0 } }
      card("effects/lit", 0, 0, 0, 2):set_parent(spawn { scale = { 3, 1, 1 } })
      local slope = card("effects/lit", 0, 3, 0, 2)
      slope:set_angles(math.pi / 4)
      slope:set_parent(spawn { scale = { 3, 1, 1 } })`);
    expect(at(picture, 0, 0)).toBeColor([0, 0, 0]);
    expect(at(picture, 0, 3)).toBeColor(shown(unit([1 / 3, 0, 1])[0]));
  });

  await test.step("ambient light comes from the sky above and the ground below", async () => {
    const picture = await scene(`kiln.light.ambient({ 0, 0, 1 }, { 1, 0, 0 })
      card("effects/lit", 0, 0, 0, 3):set_angles(0, -math.pi / 6)`);
    expect(picture.at()).toBeColor(shown([0.25, 0, 0.75]));
  });

  await test.step("twenty coloured point lights, which move", async () => {
    const place = (i: number) => [(i % 5) * 3 - 6, Math.floor(i / 5) * 2 - 3];
    const expected = (i: number) => shown([i % 2, 1, toLinear(i / 19)].map((value) => value * (1 - 0.25) ** 2));
    let picture = await scene(`card("effects/lit", 0, 0, 0, 20)
      lights = {}
      for i = 0, 19 do
        local position = { i % 5 * 3 - 5.95, i // 5 * 2 - 3.05, 0.5 }
        lights[i] = keep(kiln.light.point { position = position, color = { i % 2, 1, i / 19 }, range = 1 })
      end`);
    for (let i = 0; i < 20; i++) expect(at(picture, place(i)[0], place(i)[1])).toBeColor(expected(i));
    picture = await change("lights[0]:move(1.5, 0, 0)");
    expect(at(picture, -6, -3)).toBeColor([0, 0, 0]);
    expect(at(picture, -4.5, -3)).toBeColor(expected(0));
  });

  await test.step("a normal map is right when turned, mirrored, on mirrored UVs and without tangents", async () => {
    let picture = await scene(`${SUN}
      card("materials/bumpy", -6, 0, 0)
      card("materials/bumpy", -4, 0, 0):set_angles(0, 0, math.pi / 2)
      card("materials/bumpy", -2, 0, 0):set_scale(1, -1, 1)
      spawn { mesh = "meshes/mirrored_card", material = "materials/bumpy" }
      for x, u in pairs { [2] = 1, [4] = -1 } do
        local mesh = kiln.mesh.create { positions = { -1, -1, 0, 1, -1, 0, 0, 1, 0 }, uvs = { -u, 1, u, 1, 0, -1 } }
        spawn { mesh = mesh, material = "materials/bumpy", position = { x, 0, 0 } }
      end`);
    const [right, up, out] = SLANT;
    const normals = [
      [right, up],
      [-up, right],
      [right, -up],
      [-right, up],
      [right, up],
      [-right, up],
    ];
    for (const [index, [x, y]] of normals.entries())
      expect(at(picture, index * 2 - 6, 0), `card ${index}`).toBeColor(shown(dot([x, y, out], toSun)), 3);
    picture = await change("kiln.picture.set_normal_maps(false)");
    expect(at(picture, -6, 0)).toBeColor(shown(toSun[2]));
  });

  await test.step("cel shading leaves N values, and keeps hue and saturation", async () => {
    const picture = await scene(`${SUN}
      kiln.light.ambient({ 0.1, 0.1, 0.1 }, { 0.1, 0.1, 0.1 })
      kiln.picture.set_antialiasing(false)
      kiln.picture.set_cel_levels(4)
      spawn { mesh = "meshes/sphere", material = material("effects/lit", { color = { 1, 0.6, 0 } }), scale = 8 }`);
    const colors = picture.where(([red]) => red > 0).map(([x, y]) => picture.at(x, y));
    expect([...new Set(colors.map(([red]) => Math.round(red / 2)))].sort((a, b) => a - b)).toEqual([32, 64, 96, 128]);
    const before = await change("kiln.picture.set_cel_levels(0)");
    for (const x of [60, 80, 100]) {
      const [red, green] = before.at(x, 45);
      expect(picture.at(x, 45)).toBeColor([255, (255 * green) / red, 0].map((c) => (c * picture.at(x, 45)[0]) / 255));
    }
  });

  await test.step("fog grows with distance", async () => {
    const picture = await scene(`kiln.set_fog(10, 30, { 0, 0, 1 })
      card(material("effects/unlit", { color = { 1, 0, 0 } }), 0, 0, -5)`);
    expect(picture.at()).toBeColor(shown([0.75, 0, 0.25]));
    expect((await change("kiln.set_fog(0, 0, { 0, 0, 0 })")).at()).toBeColor([255, 0, 0]);
  });

  await test.step("the sky has its colours overhead, at the horizon and below, and lies behind things", async () => {
    await scene(`kiln.set_sky { zenith = { 0, 0, 1 }, horizon = { 0, 1, 0 }, ground = { 1, 0, 0 } }
      camera:set_position(0, 0, 30)
      kiln.camera.set_fov(camera, 0.02)`);
    expect((await change("")).at()[1]).toBeGreaterThan(250);
    expect((await change("camera:set_angles(0, 1.57)")).at()).toBeColor([0, 0, 255]);
    expect((await change("camera:set_angles(0, -1.57)")).at()).toBeColor([255, 0, 0]);
    expect((await change('camera:set_angles(0); card("effects/unlit", 0, 0, 0)')).at()).toBeColor([255, 255, 255]);
  });

  expect((await game.stats()).shaderCompiles).toBe(compiles);
});

test("shadows", async ({ kiln }) => {
  const { game, scene, change } = await workbench(
    kiln,
    { features: ["shadows", "point_shadows"] },
    { "worm.glb": docsModels()["worm.glb"] },
  );
  const WALL = 'card("effects/lit", 0, 0, 0, 40)';
  // A caster 2 m from the wall throws its shadow 2 m to the right.
  const SUN = "kiln.light.sun { direction = { 1, 0, -1 }, shadows = true, shadow_distance = 16, shadow_size = 1024 }";
  const LIT = shown(Math.SQRT1_2);

  await test.step("the sun's falls where it should, from plain, masked and vertex-animated meshes", async () => {
    let picture = await scene(`${SUN}; ${WALL}
      plain = card("effects/lit", -5, 3, 2, 1.6)
      card("materials/masked", -5, 0, 2, 1.6)
      card(material("effects/shifted", { shift = { 3, 0, 0 } }), -5, -3, 2, 1.6)
      spawn { mesh = "meshes/card", position = { 3, 0, 2 }, no_shadow = true }`);
    for (const [x, y] of [
      [-3.6, 3],
      [-2.4, 3],
      [-3.4, 0],
      [0, -3],
    ])
      expect(at(picture, x, y)).toBeColor([0, 0, 0]);
    for (const [x, y] of [
      [-4, 3],
      [-2.1, 3],
      [-2.6, 0],
      [-3.3, -3],
      [5, 0],
    ])
      expect(at(picture, x, y)).toBeColor(LIT);
    picture = await change("kiln.light.sun { direction = { 1, 0, -1 } }");
    expect(at(picture, -3, 3)).toBeColor(LIT);
  });

  await test.step("no acne at any slope, flat or curved", async () => {
    for (const slope of [0.05, 0.3, 1, 20]) {
      const sun = (shadows: boolean) => `kiln.light.sun { direction = { 1, 0.3, -${slope} }, shadows = ${shadows} }`;
      for (const shape of [WALL, 'spawn { mesh = "meshes/sphere", scale = 8 }']) {
        const plain = await scene(`${sun(false)}; ${shape}`);
        // Only the last few percent of light, at a ball's terminator, may go.
        const shadowed = await change(sun(true));
        const spoilt = plain
          .where(([red]) => red > 100 || shape === WALL)
          .filter(([x, y]) => plain.at(x, y)[0] - shadowed.at(x, y)[0] > 3);
        expect(spoilt, `${shape} at ${slope}`).toEqual([]);
      }
    }
  });

  await test.step("it touches the foot of its caster", async () => {
    const picture = await scene(`${SUN}; ${WALL}
      kiln.camera.set_height(camera, 0.9)
      spawn { mesh = "meshes/box", position = { -0.025, 0, 0.5 }, scale = { 0.05, 1, 1 } }`);
    expect(picture.at(82, 45)).toBeColor([0, 0, 0]);
  });

  await test.step("it does not shimmer as the camera moves or turns", async () => {
    const first =
      await scene(`kiln.light.sun { direction = { 1, 0.4, -1 }, shadows = true, shadow_distance = 60, shadow_size = 128 }
      ${WALL}; card("effects/lit", -12, -4, 12, 3):set_angles(0, 0, 0.4)`);
    expect(first.count(([red]) => red > 20 && red < 180)).toBeGreaterThan(100);
    const worstChange = (moved: Picture, place: (x: number, y: number) => [number, number]) =>
      Math.max(
        ...first
          .where(() => true)
          .filter(([x]) => x > 20 && x < 140)
          .map(([x, y]) => Math.abs(first.at(x, y)[0] - moved.at(...place(x, y))[0])),
      );
    expect(worstChange(await change("camera:move(0.3, 0, 0)"), (x, y) => [x - 3, y])).toBeLessThanOrEqual(2);
    expect(
      worstChange(await change("camera:set_angles(0, 0, math.pi)"), (x, y) => [162 - x, 89 - y]),
    ).toBeLessThanOrEqual(2);
  });

  await test.step("a point light's falls on each of its six sides, with a soft edge and no acne", async () => {
    const TURNS = ["0, 0", "math.pi / 2, 0", "math.pi, 0", "-math.pi / 2, 0", "0, math.pi / 2", "0, -math.pi / 2"];
    await scene(`room = spawn {}
      camera:set_parent(room)
      card("effects/lit", 0, 0, -6, 40):set_parent(room)
      card("materials/two_sided", 1, 0.5, -2, 0.5):set_parent(room)
      lamp = keep(kiln.light.point { range = 100, shadows = true, shadow_size = 128 })`);
    for (const turn of TURNS) {
      const plain = await change(`room:set_angles(${turn}); kiln.light.set_shadows(lamp, false)`);
      const picture = await change("kiln.light.set_shadows(lamp, true)");
      // Three times as far from the light, so three times as far out and as large.
      const darker = picture.where(() => true).filter(([x, y]) => plain.at(x, y)[0] - picture.at(x, y)[0] > 3);
      expect(
        darker.filter(([x, y]) => Math.abs(x - 110) > 13 || Math.abs(y - 30) > 13),
        turn,
      ).toEqual([]);
      expect(at(picture, 3, 1.5), turn).toBeColor([0, 0, 0]);
      expect(darker.filter(([x, y]) => picture.at(x, y)[0] > 20).length).toBeGreaterThan(40);
    }
  });

  await test.step("a point light's follows a mask and a skin's pose", async () => {
    // The wall is twice as far from the light as the casters are, and the camera is between it and them.
    const upright = await scene(`camera:set_position(0, 0, -5)
      card("effects/lit", 0, 0, -8, 40)
      keep(kiln.light.point { range = 100, shadows = true, shadow_size = 256 })
      card("materials/masked", -2.5, 1.5, -4, 1.6)
      worm = spawn { model = "worm.glb", position = { 1, -2, -4 } }`);
    const bent = await change('worm:play("Bend", { once = true, time = 99 })');
    const dark = (picture: Picture, ...places: number[][]) => places.map(([x, y]) => at(picture, x, y)[0] < 10);
    expect(dark(upright, [-5.8, 3], [-4.2, 3], [2, 3], [-1.15, -0.4])).toEqual([true, false, true, false]);
    expect(dark(bent, [2, 3], [-1.15, -0.4])).toEqual([false, true]);
  });

  await test.step("each face draws only what it sees", async () => {
    await scene(`camera:set_position(0, 0, -100)
      keep(kiln.light.point { range = 20, shadows = true })
      spawn { mesh = "meshes/box", position = { 8, 0, 0 } }
      spawn { mesh = "meshes/box", position = { 0, 30, 0 } }`);
    // One box in one face, and the triangle that finishes the picture.
    expect((await game.stats()).triangles).toBe(12 + 1);
  });
});
