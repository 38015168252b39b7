// The one game that the element's tests share. The page tells it what to do by messages.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { bake, expect, type Game, type Harness, type Picture, type Rgb, ROOT } from "../support/index.ts";

export const SKY: Rgb = [51, 102, 153];
export const ORANGE: Rgb = [240, 128, 16];
export const GREEN: Rgb = [16, 200, 64];
/** White at alpha 0.5 over SKY, blended in linear light. */
export const GLASS: Rgb = [190, 198, 212];

function flatImage(color: Rgb): Buffer {
  const png = new PNG({ width: 4, height: 4 });
  png.data.fill(Buffer.from([...color, 255]));
  return PNG.sync.write(png);
}

/** A tenth of a second of silence: 8-bit mono at 8 kHz. */
function silence(): Buffer {
  const header = "52494646 44030000 57415645 666d7420 10000000 01000100 401f0000 401f0000 01000800 64617461 20030000";
  return Buffer.concat([Buffer.from(header.replaceAll(" ", ""), "hex"), Buffer.alloc(800, 128)]);
}

const MAIN = `
kiln.set_clear_color(0.2, 0.4, 0.6)
local camera = kiln.camera.orthographic { position = { 0, 0, 5 }, height = 2 }
local box = kiln.spawn { mesh = "meshes/box", material = "orange" }
kiln.spawn { mesh = "meshes/box", material = "glass", position = { -1.25, 0, 0 }, scale = { 0.5, 0.5, 0.5 } }
local speck = kiln.spawn { mesh = "meshes/box", material = "orange", position = { 1.2, 0.7, 0 }, scale = { 0.2, 0.2, 0.2 } }
local turned, wheel, waiting = 0, 0, false
kiln.send("random", kiln.random(0, 1))

local commands = {
  echo = function(value) kiln.send("echo", value) end,
  report = function() kiln.send("report", { x = box:position(), turned = turned, wheel = wheel, step = kiln.steps() }) end,
  print = print,
  hang = function() while true do print("round") end end,
  raise = function() error("the lamp has gone out") end,
  lock = function() kiln.input.lock_pointer(true) end,
  beep = function() kiln.sound.play("beep.wav", { loop = true }) end,
  setting = function(change) kiln.settings.set(change.name, change.value) end,
  more = function() kiln.pack.load("more") waiting = true end,
}

function kiln.on_message(name, value) commands[name](value) end

function kiln.update(dt)
  box:move(kiln.input.axis("move_x") * dt, 0, 0)
  speck:rotate(0, 0, 1, kiln.random(0, 0.1))
  turned = turned + kiln.input.look()
  wheel = wheel + kiln.input.wheel()
  if kiln.input.pressed("Space") then kiln.send("jump") end
  if waiting and kiln.pack.ready("more") then
    waiting = false
    box:set_material("later/" .. "green")
    camera:move(0, 0, kiln.steps() / 1000)
    kiln.send("arrived", kiln.steps())
  end
end
`;

const textured = (path: string) => `return { effect = "effects/unlit", uniforms = { color_map = "${path}" } }`;

export const GUEST = {
  "AssetsToBuild.lua": `return { assets = { "main.lua" }, packs = { more = { "later/green.material.lua" } } }`,
  "main.lua": MAIN,
  "orange.material.lua": textured("orange.png"),
  "orange.png": flatImage(ORANGE),
  "glass.material.lua": `return { effect = "effects/unlit", uniforms = { alpha = 0.5 },
    render_states = { alpha_transparency = true, depth_writing = false } }`,
  "later/green.material.lua": textured("later/green.png"),
  "later/green.png": flatImage(GREEN),
  "beep.wav": silence(),
};

/** As visitors get it. */
export const RELEASE = { release: true };

export const serveGuest = (kiln: Harness) => kiln.serve(GUEST, RELEASE);

export const guestPack = async (edits = {}) =>
  readFileSync(join(await bake({ ...GUEST, ...edits }, RELEASE), "game.kiln"));

export const script = (path: string) => `<script type="module" src="${path}kiln.js"></script>`;

export const embed = (path: string, attributes = "", width = 160) =>
  `<kiln-game src="${path}game.kiln" timeout="0" style="display:block;width:${width}px;aspect-ratio:16/9" ${attributes}></kiln-game>`;

export const SPACER = '<div style="height:3000px"></div>';

export function expectScene(picture: Picture): void {
  expect(picture.at()).toBeColor(ORANGE);
  expect(picture.at(2, 2)).toBeColor(SKY);
  expect(picture.at(picture.width / 2 - (1.25 * picture.height) / 2)).toBeColor(GLASS);
}

export const steps = async (game: Game) => (await game.evaluate((element) => element.stats())).steps;

export async function expectRunning(game: Game): Promise<void> {
  const before = await steps(game);
  await expect.poll(() => steps(game)).toBeGreaterThan(before);
}

export const pageFrames = (game: Game, count: number) =>
  game.page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

export async function expectStill(game: Game): Promise<void> {
  await pageFrames(game, 3);
  const before = await steps(game);
  await pageFrames(game, 8);
  expect(await steps(game)).toBe(before);
}

export async function report(game: Game) {
  await game.send("report");
  await game.step();
  return game.last("report");
}

/** The first example in a language under a heading of docs/embedding.md. */
export function example(heading: string, language: string): string {
  const page = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const section = page.split(/^## /m).find((section) => section.startsWith(heading));
  const text = new RegExp(`\`\`\`${language}.*\n([^]*?)\`\`\``).exec(section ?? "")?.[1];
  if (!text) throw new Error(`docs/embedding.md has no ${language} example under "${heading}"`);
  return text;
}
