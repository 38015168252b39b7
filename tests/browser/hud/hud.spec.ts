import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, type Harness, type OpenOptions, ROOT, test } from "../support/index.ts";

function fourColors(red = 200): Buffer {
  const image = new PNG({ width: 2, height: 2 });
  image.data.set([red, 30, 30, 255, 30, 200, 30, 255, 30, 30, 200, 255, 0, 0, 0, 0]);
  return PNG.sync.write(image);
}

// It runs the Lua that it was last sent in every step.
const FILES = {
  "main.lua": `
    hud, state = kiln.hud, {}
    camera = kiln.camera.orthographic { position = { 0, 0, 10 }, height = 18 }
    kiln.set_clear_color(0, 0, 1)
    local names, draw = { "textures/four.png", "meshes/box", "effects/unlit", "Ж♥" }, function() end
    function kiln.on_message(_, source) draw = assert(load(source)) end
    function kiln.update() draw() end`,
  "textures/four.png": fourColors(),
  "fonts/own.ttf": readFileSync(join(ROOT, "lib/assets/engine/fonts/symbols.ttf")),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [`${n}.png`, fourColors(n * 20)])),
};

const BLUE = [0, 0, 255];
const WHITE = [255, 255, 255];

async function open(kiln: Harness, options?: OpenOptions) {
  const game = await kiln.open(FILES, { features: ["hud", "debug"], width: 320, height: 180, ...options });
  const show = async (source: string) => {
    await game.send("draw", source);
    await game.step();
    return game.picture();
  };
  return { game, show };
}

test("shapes and images blend as computed, in one draw, and survive 50 lost contexts", async ({ kiln }) => {
  const { game, show } = await open(kiln);
  await show("");
  const bare = (await game.stats()).drawCalls;
  // Two units make a pixel.
  const picture = await show(`
    hud.rect { x = 20, y = 20, width = 80, height = 80, color = { 1, 0, 0, 0.25 } }
    hud.rect { anchor = "top_right", width = 80, height = 80, radius = 40, color = "#0f0", outline = 8 }
    hud.bar(0.25, { anchor = "bottom_left", width = 160, height = 20, background = "#000" })
    hud.image("textures/four.png", { anchor = "center", width = 80, pixelated = true })
    hud.rect { anchor = "bottom_right", pivot = "center", x = -60, y = -60, width = 100, height = 10, angle = math.pi / 4 }
    hud.text("Kiln", { anchor = "top" })`);
  expect(picture.at(10, 10)).toBeColor([64, 0, 191], 1);
  expect(picture.at(49, 49)).toBeColor([64, 0, 191], 1);
  for (const [x, y] of [
    [9, 10],
    [50, 49],
    [282, 2],
    [170, 100],
    [305, 135],
  ])
    expect(picture.at(x, y)).toBeColor(BLUE, 0);
  for (const [x, y] of [
    [282, 20],
    [19, 175],
    [305, 165],
  ])
    expect(picture.at(x, y)).toBeColor(WHITE, 1);
  expect(picture.at(300, 20)).toBeColor([0, 255, 0], 0);
  expect(picture.at(20, 175)).toBeColor([0, 0, 0], 0);
  expect(picture.at(159, 89)).toBeColor([200, 30, 30], 1);
  expect(picture.at(160, 89)).toBeColor([30, 200, 30], 1);
  expect(picture.at(159, 90)).toBeColor([30, 30, 200], 1);
  expect((await game.stats()).drawCalls).toBe(bare + 1);
  const { glObjects, heapBytes } = await game.stats();
  for (let loss = 0; loss < 50; loss++) {
    await game.loseContext();
    await game.step();
  }
  expect((await game.picture()).differences(picture)).toBe(0);
  expect((await game.stats()).glObjects).toBeLessThanOrEqual(glObjects);
  expect((await game.stats()).heapBytes).toBeLessThanOrEqual(heapBytes + 4096);
  expect((await show("")).count(([red]) => red > 0)).toBe(0);

  const row = await show(
    `for n = 0, 9 do hud.image(n % 9 + 1 .. ".png", { x = n * 40, width = 40, pixelated = true }) end`,
  );
  for (let n = 0; n < 10; n++) expect(row.at(n * 20 + 5, 5)).toBeColor([((n % 9) + 1) * 20, 30, 30], 1);
  expect((await game.stats()).drawCalls, "four images to a draw").toBe(bare + 3);

  const split = await show(`
    kiln.view.split("left_right", { camera, camera })
    hud.use_view(kiln.view.get(2))
    hud.rect { x = -100, width = 200, height = 100 }`);
  // The view is 160 pixels wide, so four units make one.
  expect(split.count(([red]) => red === 255)).toBe(25 * 25);
  expect(split.at(160, 0)).toBeColor(WHITE, 0);
});

test("text is sharp at any size, and has the characters of the game's sources", async ({ kiln }) => {
  const { show } = await open(kiln);
  for (const size of [40, 400]) {
    const picture = await show(`hud.text("H", { anchor = "center", size = ${size} })`);
    const rows = picture.where(([red]) => red > 127).map(([, y]) => y);
    // Roboto's capitals are 1456 of its 2048 units high.
    expect(Math.abs(Math.max(...rows) - Math.min(...rows) + 1 - ((size / 2) * 1456) / 2048)).toBeLessThan(1);
    const across = picture.where(([red]) => red > 0 && red < 255).filter(([, y]) => y === Math.min(...rows) + 2);
    expect(across.length).toBeLessThanOrEqual(4);
  }
  const missing = await show('hud.text("語", { size = 80 })');
  expect((await show('hud.text("日", { size = 80 })')).differences(missing)).toBe(0);
  for (const character of "Ж♥ł") {
    expect((await show(`hud.text("${character}", { size = 80 })`)).differences(missing)).toBeGreaterThan(50);
  }
  const own = (await show('hud.text("H", { size = 300, font = "fonts/own.ttf" })')).where(([red]) => red > 127);
  // Inter's capitals are 1490 units high.
  expect(Math.abs(own[own.length - 1][1] - own[0][1] + 1 - (150 * 1490) / 2048)).toBeLessThan(1);
});

test.describe("at a pixel ratio of 2", () => {
  test.use({ deviceScaleFactor: 2 });
  test("a layout keeps to its anchors on a tall canvas", async ({ kiln }) => {
    const { show } = await open(kiln, { width: 80, height: 160 });
    const picture = await show('hud.rect { anchor = "bottom_right", x = -40, y = -40, width = 80, height = 40 }');
    const lit = picture.where(([red]) => red > 0);
    expect([lit.length, lit[0], lit.at(-1)]).toEqual([200, [130, 300], [149, 309]]);
  });
});

const MENU = `
  for i, name in ipairs { "one", "two", "off" } do
    if hud.button(name, { y = i * 60 - 60, width = 200, height = 50, disabled = i == 3 }) then kiln.send("did", name) end
  end
  state.level = hud.slider(state.level or 0, { y = 180, width = 224, height = 24 })
  state.name = hud.field(state.name or "", { y = 240, max_length = 4 })
  if hud.submitted() then kiln.send("did", state.name) end
  if kiln.input.pressed("fire") then kiln.send("did", "fire") end
  if state.jumps and kiln.input.pressed("Space") then kiln.send("did", "jump") end
  kiln.send("level", state.level)`;

test("controls answer to the mouse, keys, a gamepad and typing", async ({ kiln, page }) => {
  const { game, show } = await open(kiln);
  const click = async (x: number, y: number) => {
    await game.click({ x, y });
    await game.step();
  };
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await game.step();
    }
  };
  await show(MENU);
  await game.evaluate(async (element) => element.focus());
  await click(50, 42);
  await click(50, 72);
  await click(250, 42);
  await press("ArrowUp", "Enter", "ArrowDown", "ArrowDown", "ArrowRight");
  expect(await game.last("level")).toBeCloseTo(0.05);
  await click(81, 96);
  expect(await game.last("level")).toBeCloseTo(0.75, 1);
  await click(50, 128);
  await page.keyboard.type("Kxlnmore");
  await press("Backspace", "Backspace", "Backspace");
  await page.keyboard.insertText("é");
  await press("Enter");
  await press("ArrowDown");
  await show(`state.jumps = true ${MENU}`);
  await press("Space");
  await show(`kiln.input.inject_tap("PadA") ${MENU}`);
  await show(MENU);
  await show(`kiln.input.bind("leap", "Space")
    if hud.button("Resume", { focus = true }) then kiln.send("did", kiln.input.pressed("leap") and "leap" or "resume") end`);
  await game.step(2);
  await press("Space");
  expect(await game.values("did")).toEqual(["two", "fire", "one", "Ké", "jump", "one", "resume"]);
});

test("a replay presses the same buttons on a canvas of another size and shape", async ({ kiln }) => {
  const { game, show } = await open(kiln, { attributes: { record: true } });
  await show(
    `if hud.button("Go", { anchor = "bottom_right", width = 80, height = 40 }) then kiln.send("did", kiln.steps()) end`,
  );
  await game.evaluate(async (element) => element.focus());
  await game.click({ x: 285, y: 165 });
  await game.step(2);
  const { matches } = await game.evaluate(async (element) => {
    const tape = await element.recording();
    Object.assign(element.style, { width: "160px", height: "300px" });
    return element.replay(tape);
  });
  expect([matches, await game.values("did")]).toEqual([true, [2, 2]]);
  const picture = await game.picture();
  expect([picture.width, picture.at(142, 292)[2] < 200, picture.at(138, 292)[2]]).toEqual([160, true, 255]);
});

test("a button is hit where it shows under a fixed resolution and a render scale", async ({ kiln, page }) => {
  const { game, show } = await open(kiln);
  const button = `local step = kiln.steps()
    if hud.button("Go", { anchor = "bottom_right", width = 160, height = 80 }) then kiln.send("did", step) end`;
  await game.evaluate(async (element) => element.focus());
  const hits = async (x: number, y: number) => {
    await game.step();
    const before = (await game.values("did")).length;
    await page.mouse.click(x, y);
    await game.step(2);
    return (await game.values("did")).length > before;
  };
  // A square picture has bars 70 pixels wide, so the button runs from (205, 157.5) to (250, 180).
  await show(`kiln.settings.set_resolution(64, 64) ${button}`);
  expect([await hits(210, 163), await hits(199, 163), await hits(210, 152), await hits(256, 163)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
  await show(`kiln.settings.set_resolution(0, 0) kiln.settings.set("render_scale", 0.25) ${button}`);
  expect([await hits(246, 146), await hits(234, 146), await hits(246, 134)]).toEqual([true, false, false]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });
  test("a tap chooses a button", async ({ kiln }) => {
    const { game, show } = await open(kiln);
    await show(MENU);
    await game.evaluate(async (element) => element.focus());
    await game.element.tap({ position: { x: 50, y: 12 } });
    await game.step();
    expect(await game.values("did")).toEqual(["one"]);
  });
});

test("debug lines, bounds, labels and the overlay appear where they should", async ({ kiln }) => {
  const { show } = await open(kiln);
  const red = ([r]: number[]) => r > 100;
  // Ten pixels make a metre.
  const line = `box = box or kiln.spawn { mesh = "meshes/box", material = "effects/unlit", scale = 4, tint = "#000" }
    kiln.debug.line(-5, 0.05, -5, 5, 0.05, -5, "#f00")`;
  expect(Math.abs((await show(line)).count(red) - 60)).toBeLessThanOrEqual(2);
  expect(Math.abs((await show(`${line} kiln.debug.set_xray(true)`)).count(red) - 100)).toBeLessThanOrEqual(2);
  const bounds = (await show('box:teleport(5.05, 0.05, 0) kiln.debug.bounds(box, "#f00")')).where(red);
  expect([Math.min(...bounds.map(([x]) => x)), Math.max(...bounds.map(([x]) => x))]).toEqual([190, 230]);
  const label = await show("hud.rect { follow = box, follow_offset = { -0.05, 3.95, 0 }, width = 8, height = 8 }");
  expect([label.count(red), label.where(red)[0]]).toEqual([16, [208, 48]]);
  const behind = await show(`eye = eye or kiln.camera.perspective { position = { 0, 1, 0 } } kiln.camera.use(eye)
    kiln.debug.line(0, 0, -1000, 0, 0, 20, "#f00")`);
  const rows = new Set(behind.where(red).map(([, y]) => y));
  expect(Math.abs(rows.size - 90), "from the horizon to behind the camera").toBeLessThanOrEqual(2);
  const overlay = await show("kiln.camera.use(camera) kiln.debug.show_stats(true)");
  expect(overlay.at(314, 50)).toBeColor([0, 0, 77], 1);
  expect(overlay.count(red)).toBeGreaterThan(200);
});

test("the overlay follows a running game", async ({ kiln }) => {
  const { game, show } = await open(kiln, { manualFrames: true });
  await show("kiln.debug.show_stats(true)");
  // Its first line is the time between frames.
  const firstLine = async (hertz: number) => {
    await game.frames(hertz * 0.6, hertz);
    return (await game.picture()).where(([red]) => red > 100).filter(([, y]) => y < 23);
  };
  const slow = await firstLine(10);
  expect(await firstLine(20)).not.toEqual(slow);
  expect(await firstLine(10)).toEqual(slow);
});

test("a feature that the manifest lacks is named, with the line that wanted it", async ({ kiln }) => {
  const { game, show } = await open(kiln);
  const calls = {
    shadows: "kiln.light.sun { shadows = true }",
    point_lights: "kiln.light.point()",
    bloom: "kiln.picture.set_bloom {}",
    physics: "kiln.spawn { body = {} }",
    blobs: "kiln.blob.create()",
    particles: "kiln.particles.count()",
  };
  for (const [feature, call] of Object.entries(calls)) {
    await show(`kiln.send("error", select(2, pcall(function() ${call} end)))`);
    expect(await game.last("error")).toMatch(new RegExp(`:1: .*"${feature}".*AssetsToBuild.lua`));
  }
});

test("tables as keys are walked in the same order whatever else has been allocated", async ({ kiln }) => {
  const orders = [];
  for (const extra of ["", "hud.rect() for _ = 1, 2000 do kiln.spawn() end"]) {
    const { game, show } = await open(kiln);
    await show(`${extra} local set, order = {}, {}
      for i = 1, 200 do set[i % 2 == 0 and {} or coroutine.create(print)] = i end
      for _, i in pairs(set) do order[#order + 1] = i end
      kiln.send("order", order)`);
    orders.push(await game.last("order"));
  }
  expect(orders[1]).toEqual(orders[0]);
});
