import { readFileSync } from "node:fs";
import { join } from "node:path";
import { at, QUARTERS, shown, toLinear, workbench } from "../drawing/workbench.ts";
import { bake, expect, type Harness, type OpenOptions, type Picture, test } from "../support/index.ts";
import { distance, dot, follow, type Particle, type Physics, watchFeedback } from "./feedback.ts";

const EMITTERS = {
  thrown: `burst = 300, life = 5, shape = "box", shape_size = { 2, 4, 6 }, velocity = { { -2, 4, 0 }, { 2, 6, 1 } },
           gravity = { 0.5, -9.81, 0 }, drag = 0.7`,
  cone: `burst = 2000, life = { 0.5, 1.5 }, shape = "sphere", shape_size = 2, speed = { 2, 3 }, spread = 0.5`,
  bouncy: `burst = 60, life = 20, speed = { 2, 5 }, gravity = { 0, -9.81, 0 }, bounce = 0.5, friction = 0.2`,
  stream: `rate = 6, life = 2, velocity = { 6, 0, 0 }, size = 0.4`,
  glass: `burst = 1, life = 10, size = 2, color = { 1, 0.5, 0, 0.5 }`,
  light: `burst = 3, life = 10, size = 2, color = { 0.5, 0.25, 0 }, brightness = 1.2, blend = "additive"`,
  changing: `burst = 1, life = 1, size = { 1, 5 }, color = { "#ff0000", "#00ff00", "#0000ff" }`,
  picture: `burst = 1, life = 10, size = 4, texture = "textures/quarters.png"`,
  spinning: `burst = 1, life = 10, size = 4, texture = "textures/quarters.png", spin = math.pi`,
  streak: `burst = 1, life = 10, size = 0.4, velocity = { 6, 0, 0 }, stretch = 0.5`,
  solid: `burst = 1, life = 10, size = 2, mesh = "meshes/box", color = { 0.5, 0.5, 0.5 }`,
  crowd: `life = 10, size = 1, color = { 0.5, 0.5, 0.5 }, brightness = 0.0005, blend = "additive"`,
};

async function open(kiln: Harness, options?: OpenOptions) {
  const files = Object.entries(EMITTERS).map(([name, fields]) => [`${name}.emitter.lua`, `return { ${fields} }`]);
  const stock = 'return { "emitters/smoke", "emitters/trail", "emitters/debris" }';
  const features = ["fog", "hdr"];
  const bench = await workbench(kiln, { features, ...options }, { ...Object.fromEntries(files), "stock.lua": stock });
  const scene = (source: string) => bench.scene(`kiln.particles.clear() kiln.set_fog(0, 0, 0, 0, 0) ${source}`);
  return { ...bench, scene, read: await watchFeedback(bench.game) };
}

const worstMiss = (start: Particle[], now: Particle[], seconds: number, physics: Physics) =>
  Math.max(...start.map((particle, i) => distance(follow(particle, seconds, physics), now[i].position)));
const mean = (numbers: number[]) => numbers.reduce((sum, value) => sum + value) / numbers.length;
const lit = (picture: Picture) => picture.where((color) => Math.max(...color) > 40);

test("particles read back from the GPU are where a model on the CPU puts them", async ({ kiln }) => {
  const { game, scene, change, read } = await open(kiln);

  await test.step("births fill the shape and the range of velocities", async () => {
    await scene(`kiln.particles.burst("thrown", 10, 0, 0, { velocity = { 0, 0, 5 } })`);
    const born = await read();
    expect(born).toHaveLength(300);
    const ranges = {
      position: [
        [9, 11],
        [-2, 2],
        [-3, 3],
      ],
      velocity: [
        [-2, 2],
        [4, 6],
        [5, 6],
      ],
    };
    for (const field of ["position", "velocity"] as const)
      for (const [axis, [low, high]] of ranges[field].entries()) {
        const shares = born.map((particle) => (particle[field][axis] - low) / (high - low)).sort((a, b) => a - b);
        expect([shares[0] >= 0, shares[299] <= 1]).toEqual([true, true]);
        expect(Math.max(...shares.map((share, i) => Math.abs(share - i / 300)))).toBeLessThan(0.1);
      }

    const physics = { gravity: [0.5, -9.81, 0], drag: 0.7 };
    for (let step = 0; step < 6; step++) await game.step();
    expect(worstMiss(born, await read(), 0.1, physics)).toBeLessThan(1e-4);
    await game.step(114);
    expect(worstMiss(born.slice(0, 20), await read(), 2, physics)).toBeLessThan(1e-3);
  });

  await test.step("a cone, a ball, and a live count that needs no read-back", async () => {
    await scene(`kiln.particles.burst("cone", 0, 0, 0, { direction = { 3, 0, 4 }, scale = 2 })`);
    const born = await read();
    const speeds = born.map(({ velocity }) => Math.hypot(...velocity));
    const angles = born.map(({ velocity }, i) => Math.acos(dot(velocity, [0.6, 0, 0.8]) / speeds[i]));
    expect([Math.min(...speeds), Math.max(...speeds), Math.max(...angles)]).toEqual(
      [4, 6, 0.5].map((n) => expect.closeTo(n, 1)),
    );
    expect(mean(born.map(({ position }) => (Math.hypot(...position) / 2) ** 3))).toBeCloseTo(0.5, 1);
    await game.step(49);
    await change(`kiln.send("count", kiln.particles.count("cone"))`);
    const alive = (await read()).filter((particle) => particle.alive).length;
    expect(await game.last("count")).toBe(alive);
    expect(Math.abs(alive - 2000 * (1.5 - 50 / 60))).toBeLessThan(32);
  });

  await test.step("they bounce off a tilted plane and a turned box, and come to rest", async () => {
    const physics = { gravity: [0, -9.81, 0], bounce: 0.5, friction: 0.2 };
    const slope = [-Math.sin(0.3), Math.cos(0.3), 0];
    await scene(`local floor = spawn {}; floor:set_angles(0, 0, 0.3); floor:set_particle_obstacle("plane")
                 kiln.particles.burst("bouncy", 0, 1, 0)`);
    let born = await read();
    await game.step(60);
    const normalAt = (position: number[]) => (dot(position, slope) < 0 ? slope : undefined);
    expect(worstMiss(born, await read(), 1, { ...physics, normalAt })).toBeLessThan(0.02);

    await scene(`local box = spawn { mesh = "meshes/box", position = { 0, -0.01, 0 }, scale = { 0.02, 4, 3 } }
                 box:set_angles(0, 0, math.pi / 2); box:set_particle_obstacle("box")
                 kiln.particles.burst("bouncy", 0, 0.6, 0)`);
    born = await read();
    for (let frame = 0; frame < 12; frame++) await game.step(4);
    const now = await read();
    const onTop = ([x, y, z]: number[]) =>
      Math.abs(x) < 2 && Math.abs(z) < 1.5 && y < 0 && y > -0.02 ? [0, 1, 0] : undefined;
    const misses = born.map((one, i) => distance(follow(one, 0.8, { ...physics, normalAt: onTop }), now[i].position));
    // One that grazes the rim may go either way.
    expect(misses.filter((miss) => miss > 0.02).length).toBeLessThanOrEqual(2);
    expect(now.filter(({ position }) => position[1] < -0.1).length).toBeGreaterThan(3);
    await game.step(300);
    const resting = (await read()).filter(({ position }) => position[1] > -1);
    expect(resting.length).toBeGreaterThan(3);
    for (const { position, velocity } of resting)
      expect([position[1], Math.hypot(...velocity)]).toEqual([expect.closeTo(0, 3), expect.closeTo(0, 3)]);
  });
});

test("particles are drawn as their emitter says", async ({ kiln }) => {
  const { game, scene, change } = await open(kiln);
  const compiles = (await game.stats()).shaderCompiles;
  const half = toLinear(0.5);

  await test.step("alpha, additive and tint; behind and before a surface", async () => {
    const picture = await scene(`kiln.set_clear_color(0, 0, 0.5)
      kiln.particles.burst("glass", -6, 0, 0)
      kiln.particles.burst("light", -3, 0, 0)
      kiln.particles.burst("glass", 0, 0, 0, { tint = { 0.5, 1, 1, 0.4 } })
      card(material("effects/unlit", { color = { 0, 0, 0 } }), 4.5, 0, 0, 3)
      kiln.particles.burst("glass", 3, 0, -1)
      kiln.particles.burst("glass", 6, 0, 1)`);
    expect(at(picture, -6, 0)).toBeColor(shown([0.5, half / 2, half / 2]));
    expect(at(picture, -3, 0)).toBeColor(shown([3.6 * half, 3.6 * toLinear(0.25), half]));
    expect(at(picture, 0, 0)).toBeColor(shown([0.2 * half, 0.2 * half, 0.8 * half]));
    expect(at(picture, 3.5, 0)).toBeColor([0, 0, 0]);
    expect(at(picture, 5.5, 0)).toBeColor(shown([0.5, half / 2, 0]));
  });

  await test.step("fog colours what blends and dims what adds", async () => {
    const picture = await scene(`kiln.set_fog(0, 20, 0, 0, 1)
      kiln.particles.burst("glass", 0, 0, 0, { scale = 0.2 })
      kiln.particles.burst("light", 6, 0, 2, { scale = 0.2 })`);
    expect(at(picture, 0, 0)).toBeColor(shown([0.25, half / 4, 0.25]));
    expect(at(picture, 6, 0)).toBeColor(shown([1.8 * half, 1.8 * toLinear(0.25), 0]));
  });

  await test.step("size and colour over life, which a pause holds", async () => {
    expect(lit(await scene(`kiln.particles.burst("changing", 0, 0, 0)`))).toHaveLength(100);
    await game.step(45);
    const picture = await game.picture();
    expect(lit(picture)).toHaveLength(1600);
    expect(picture.at()).toBeColor(shown([0, 0.5, 0.5]));
    const paused = await change("kiln.set_paused(true)");
    await game.step(100);
    expect((await game.picture()).differences(paused)).toBe(0);
    await change("kiln.set_paused(false)");
    await game.step(15);
    expect(lit(await game.picture())).toHaveLength(0);
  });

  await test.step("a texture stands upright, faces any camera, and spins", async () => {
    const picture = await scene(
      `camera:teleport(10, 0, 0); camera:look_at(0, 0, 0); kiln.particles.burst("picture", 0, 0, 0)`,
    );
    for (const [index, color] of QUARTERS.entries())
      expect(at(picture, index % 2 ? 1 : -1, index < 2 ? 1 : -1)).toBeColor(color);
    const redAngle = (image: Picture) => {
      const red = image.where(([r, g]) => r > 180 && g < 60);
      return Math.atan2(mean(red.map(([, y]) => 44.5 - y)), mean(red.map(([x]) => x - 79.5)));
    };
    const before = redAngle(await scene(`kiln.particles.burst("spinning", 0, 0, 0)`));
    await game.step(20);
    expect((redAngle(await game.picture()) - before + 2 * Math.PI) % (2 * Math.PI)).toBeCloseTo(Math.PI / 3, 1);
    expect(lit(await scene(`kiln.particles.burst("streak", 0, 0, 0)`))).toHaveLength(34 * 4);
  });

  await test.step("a mesh is lit, and writes depth", async () => {
    const picture = await scene(`kiln.light.sun { direction = { 0, -3, -4 } }
      kiln.particles.burst("solid", 0, 0, 0); kiln.particles.burst("light", 1, 0, -3)`);
    expect(at(picture, 0.5, 0)).toBeColor(shown(0.8 * half));
    expect(at(picture, 1.5, 0)).toBeColor(shown([3.6 * half, 3.6 * toLinear(0.25), 0]));
  });

  await test.step("each of thousands is drawn once, as the buffers grow", async () => {
    await scene(`for i = 1, 300 do kiln.particles.burst("crowd", i % 15 - 7, -3, 0, { count = 1 }) end`);
    const { drawCalls } = await game.stats();
    const picture = await change(`for i = -7, 7 do kiln.particles.burst("crowd", i, 3, 0, { count = 401 }) end`);
    for (let x = -7; x <= 7; x++) {
      expect(at(picture, x, -3)).toBeColor(shown(20 * 0.0005 * half), 1);
      expect(at(picture, x, 3)).toBeColor(shown(401 * 0.0005 * half), 4);
    }
    expect((await game.stats()).drawCalls).toBe(drawCalls);
  });

  await test.step("the stock emitters show", async () => {
    await scene(`kiln.light.ambient({ 1, 1, 1 }, { 1, 1, 1 })
      keep(kiln.particles.source("emitters/smoke", { position = { -5, -2, 0 } }))
      keep(kiln.particles.source("emitters/trail", { position = { -2, 3, 0 }, tint = { 1, 0, 0 } })):set_velocity(3, 0, 0)
      spawn { position = { 0, -3, 0 } }:set_particle_obstacle("plane")
      kiln.particles.burst("emitters/debris", 4, -3, 0, { tint = { 0, 1, 0 }, count = 200 })`);
    await game.step(90);
    const picture = await game.picture();
    expect(at(picture, -5, -1.5)[2]).toBeGreaterThan(80);
    expect(at(picture, 2.2, 3)[0]).toBeGreaterThan(150);
    const debris = picture.where(([red, green]) => green > red + 40);
    expect(debris.length).toBeGreaterThan(50);
    expect(Math.max(...debris.map(([, y]) => y))).toBeLessThanOrEqual(76);
  });
  expect((await game.stats()).shaderCompiles).toBe(compiles);
});

test("a stream is the same however it is stepped, viewed or interrupted", async ({ kiln }) => {
  const { game, scene, change, read } = await open(kiln, { manualFrames: true });
  const STREAM = `source = keep(kiln.particles.source("stream", { position = { -6, 0, 0 } }))`;
  /** Six a second at 6 m/s stand a metre apart. */
  const expectBeads = (picture: Picture, places: number[]) => {
    expect(places.map((x) => at(picture, x, 0)[0])).toEqual(places.map(() => 255));
    expect(lit(picture)).toHaveLength(places.length * 16);
  };
  const beads = (count: number, shift: number) => Array.from({ length: count }, (_, i) => i - 6 + shift);

  await scene(STREAM);
  await game.step(604);
  expectBeads(await game.picture(), beads(12, 0.5));

  await game.loseContext();
  await game.step(10);
  expectBeads(await game.picture(), beads(1, 0.5));

  await change(`kiln.view.split("top_bottom", { camera, camera })`);
  await game.step(119);
  const split = await game.picture();
  for (const y of [22.5, 67.5])
    expect(beads(12, 0.5).map((x) => split.at(80 + x * 5, y)[0] > 200)).toEqual(Array(12).fill(true));

  await scene(`${STREAM} source:set_view_layers(2) kiln.view.get(1):set_layers(1)`);
  await game.step(30);
  expect(lit(await game.picture())).toHaveLength(0);

  for (const hertz of [30, 144]) {
    await game.pause();
    await scene(STREAM);
    await game.frames(hertz / 2, hertz);
    // The picture is a step behind the game's 31.
    const places = (await read()).map(({ position }) => position[0]);
    expect(places, `${hertz} Hz`).toEqual([-4, -5, -6].map((x) => expect.closeTo(x, 3)));
  }
});

test("the code for meshes, obstacles and streaks comes only with an emitter that needs it", async ({ kiln }) => {
  const project = (fields: string) => ({
    "a.emitter.lua": `return { burst = 1, life = 10, size = 1, gravity = { 0, -1.5, 0 }, ${fields} }`,
    "main.lua": `kiln.camera.orthographic { position = { 0, 0, 10 }, height = 9 }
      kiln.spawn { position = { 0, -1, 0 } }:set_particle_obstacle("plane")
      function kiln.on_message() kiln.particles.clear() kiln.particles.burst("a", 0, 0, 0) end`,
  });
  const packOf = async (fields: string) => readFileSync(join(await bake(project(fields)), "game.kiln"));
  const game = await kiln.open(project(""));
  // Two seconds of falling are 3 m, and end at 3 m/s. A mesh rests 0.3 of its size above the ground.
  const cases = [
    ["", -3, 100],
    ["bounce = 0", -1, 100],
    ["stretch = 1 / 3", -3, 200],
    ['bounce = 0, mesh = "meshes/box", lit = false', -0.7, 100],
  ] as const;
  for (const [fields, height, pixels] of cases) {
    const pack = await packOf(fields);
    if (fields) expect(pack.length, fields).toBeGreaterThan((await packOf("")).length + 50);
    kiln.site.put(`${await kiln.serve(project(""))}game.kiln`, pack);
    await game.evaluate((element) => element.remount());
    await game.send("burst", "");
    await game.step(121);
    const shown = (await game.picture()).where((color) => Math.min(...color) > 150);
    expect([4.45 - mean(shown.map(([, y]) => y)) / 10, shown.length], fields).toEqual([
      expect.closeTo(height, 1),
      pixels,
    ]);
  }
});

test("a wrong emitter is refused with its file and key", async ({ kiln }) => {
  const cases = [
    ["lfie = 1", /a\.emitter\.lua.*lfie.*did you mean "life"/],
    ["life = { 2, 1 }", /life must have its lesser number first/],
    ["color = { { 1, 1, 1 }, { 2, 0, 0 } }", /color\[2\] must have numbers from 0 to 1/],
    ["color = { { 1, 1, 1 }, { 255, 0, 0 } }", /color\[2\] has 255, but a colour's numbers go from 0 to 1/],
    ['mesh = "meshes/nothing"', /mesh.*meshes\/nothing/],
  ] as const;
  for (const [fields, message] of cases)
    await expect(kiln.serve({ "main.lua": "", "a.emitter.lua": `return { ${fields} }` })).rejects.toThrow(message);
});
