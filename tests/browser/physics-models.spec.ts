// Bodies shaped from models, and the bounding boxes drawn round objects and bodies.
import { aboutZ, Glb, range, type Shape } from "../fixtures/models/glb.ts";
import { cylinder, docsModels, posed, WORM_CLIPS } from "../fixtures/models/shapes.ts";
import { expect, test } from "./support/index.ts";

/** Unit cubes at these places along X, as one mesh. */
function cubes(...places: number[]): Shape {
  const faces = ["0231", "4576", "0154", "2673", "0462", "1375"].map((face) => [...face].map(Number));
  const triangles = faces.flatMap(([a, b, c, d]) => [
    [a, b, c],
    [a, c, d],
  ]);
  return {
    positions: places.flatMap((x) => range(8).map((i) => [x + (i & 1) - 0.5, ((i >> 1) & 1) - 0.5, (i >> 2) - 0.5])),
    triangles: places.flatMap((_, cube) => triangles.map((corners) => corners.map((corner) => corner + cube * 8))),
  };
}

/** Cubes at x = -3 and -1 in one mesh, and at x = 2 a tower up to y = 2.5, mirrored under a turned parent. */
function ruin(): Uint8Array {
  const glb = new Glb();
  const stone = glb.flat("Stone", [0, 0, 0]);
  glb.node({ name: "Pair", mesh: glb.mesh(cubes(-3, -1), stone) });
  const pivot = glb.node({ name: "Pivot", translation: [2, 0, 0], rotation: aboutZ(Math.PI / 2) });
  glb.node({ name: "Tower", mesh: glb.mesh(cubes(0), stone), translation: [1, 0, 0], scale: [-3, 1, 1] }, pivot);
  return glb.bytes();
}

// Seen from the front at 10 pixels a metre, with the origin in the middle. Each message is Lua to run in a new scene.
const PROJECT = {
  "ruin.glb": ruin(),
  "worm.glb": docsModels()["worm.glb"],
  "main.lua": `
    kiln.camera.orthographic { position = { 0, 0, 10 }, height = 9 }
    kiln.set_clear_color(0, 0, 0)
    kiln.picture.set_antialiasing(false)
    function tops(desc, ...)
      desc.model = desc.model or "ruin.glb"
      local object, heights = kiln.spawn(desc), {}
      for i, x in ipairs { ... } do
        local hit = kiln.physics.raycast(x, 20, 0.01, 0, -1, 0, 40)
        heights[i] = hit and hit.object == object and hit.point.y or false
      end
      object:destroy()
      return heights
    end
    local source = ""
    kiln.scene.define("trial", { start = function() kiln.run(function() kiln.send("result", load(source)()) end) end })
    kiln.scene.switch("trial")
    function kiln.on_message(_, text)
      source = text
      kiln.scene.restart()
    end`,
};

test("models give bodies their shapes, and boxes are drawn round both", async ({ kiln }) => {
  const game = await kiln.open(PROJECT, { features: ["physics", "debug"] });
  const run = async (source: string, steps = 3) => {
    await game.send("run", source);
    await game.step(steps);
    return game.last("result");
  };
  const near = (...heights: (number | false)[]) => heights.map((height) => height && expect.closeTo(height, 1));

  // The hull's roof runs from (-3.5, 0.5) to (1.5, 2.5).
  const [triangles, hull, pieces] = [
    near(0.5, false, false, 2.5),
    near(0.7, 1.1, 1.9, 2.5),
    near(0.5, 0.5, false, 2.5),
  ];
  for (const [body, heights] of [
    ["", triangles],
    ["shape = 'mesh'", triangles],
    ["shape = 'mesh', kind = 'kinematic'", triangles],
    ["shape = 'hull'", hull],
    ["mass = 1", hull],
    ["shape = 'mesh', mass = 1", hull],
    ["shape = 'compound'", pieces],
    ["shape = 'compound', mass = 1", pieces],
    ["shape = 'box'", near(2.5, 2.5, 2.5, 2.5)],
  ] as const) {
    const found = await run(`
      local shifted = tops({ body = { offset = { 1, 0, 0 }, ${body} } }, -2, -1, 1, 3)
      local mirrored = tops({ position = { 1, 0, 0 }, scale = { -2, 3, 1 }, body = { ${body} } }, 7, 5, 1, -3)
      for i, height in ipairs(mirrored) do mirrored[i] = height and height / 3 end
      return { tops({ body = { ${body} } }, -3, -2, 0, 2), shifted, mirrored }`);
    expect.soft(found, `body = { ${body} }`).toEqual([heights, heights, heights]);
  }

  // A skinned tube 4 high and 0.25 in radius has no rigid piece, so its compound is its hull.
  for (const shape of ["hull", "compound"])
    expect
      .soft(await run(`return tops({ model = "worm.glb", body = { shape = "${shape}" } }, 0.1, 0.4)`))
      .toEqual(near(4, false));

  // A ball drops through the compound's gap, and the compound lands on its feet.
  const rest = await run(
    `kiln.spawn { position = { 0, -0.5, 0 }, body = { size = { 20, 1, 20 } } }
     local ruin = kiln.spawn { model = "ruin.glb", position = { 0, 1, 0 }, body = { shape = "compound", mass = 50 } }
     local ball = kiln.spawn { position = { 0.5, 5, 0 }, body = { radius = 0.25, mass = 1 } }
     kiln.wait(3)
     return { { ruin:position() }, { ball:position() } }`,
    190,
  );
  expect.soft(rest).toEqual([0.5, 0.25].map((y, i) => [i / 2, y, 0].map((value) => expect.closeTo(value, 1))));

  /** Left, right, bottom and top of the lines, in metres. The model itself is black. */
  const outline = async (source: string) => {
    await run(source);
    const pixels = (await game.picture()).where(([red, green, blue]) => red + green + blue > 200);
    const [xs, ys] = [pixels.map(([x]) => (x - 79.5) / 10), pixels.map(([, y]) => (44.5 - y) / 10)];
    return pixels.length ? [xs, ys].flatMap((list) => [Math.min(...list), Math.max(...list)]) : [];
  };
  const box = (...sides: number[]) => sides.map((side) => expect.closeTo(side + 0.05, 0.6));
  const RUIN = `model = "ruin.glb", position = { 0.05, 0.05, 0 }`;
  const ON_END = `rotation = { 0, 0, math.pi / 2 }`;
  expect.soft(await outline(`kiln.debug.show_bounds(true) kiln.spawn { ${RUIN} }`)).toEqual(box(-3.5, 2.5, -0.5, 2.5));
  expect.soft(await outline(`kiln.spawn { ${RUIN}, ${ON_END} }`)).toEqual(box(-2.5, 0.5, -3.5, 2.5));
  expect.soft(await outline(`kiln.spawn { ${RUIN}, hidden = true }`)).toEqual([]);
  // The box round a skinned mesh follows its pose: it holds the bent tube, with no more than a bone's reach to spare.
  const bent = posed(cylinder(), WORM_CLIPS.Bend).positions;
  const [left, , , top] = await outline(`
    local worm = kiln.spawn { model = "worm.glb", tint = "#000" }
    worm:play("Bend", { once = true, fade = 0 })
    worm:seek(1)`);
  for (const spare of [Math.min(...bent.map(([x]) => x)) - left, top - Math.max(...bent.map(([, y]) => y))]) {
    expect.soft(spare).toBeGreaterThan(-0.1);
    expect.soft(spare).toBeLessThan(1.2);
  }
  expect.soft(await outline(`kiln.debug.show_bounds(false) kiln.spawn { ${RUIN} }`)).toEqual([]);
  for (const shape of ["mesh", "hull", "compound"]) {
    const spawn = `kiln.spawn { ${RUIN}, ${ON_END}, hidden = true, body = { shape = "${shape}" } }`;
    for (const what of ["false, true", "true, false"])
      expect
        .soft(await outline(`kiln.physics.draw(${what}) ${spawn}`), `${shape}: ${what}`)
        .toEqual(box(-2.5, 0.5, -3.5, 2.5));
  }
  expect(await outline(`kiln.physics.draw(false, false) kiln.spawn { ${RUIN}, body = {} }`)).toEqual([]);
});
