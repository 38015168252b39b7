// The core of the element's tests again in the machine's own Firefox, driven by WebDriver BiDi. It needs a display for
// WebGL, so on Linux it gets a virtual one.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { type Browser, launch } from "puppeteer-core";
import { findProgram } from "../../chromium.mjs";
import { keepEvents } from "../support/game.ts";
import { expect, Game, type Harness, Picture, test } from "../support/index.ts";
import { installProbe } from "../support/probe.js";
import { embed, expectRunning, expectScene, GREEN, GUEST, RELEASE, report, script, serveGuest } from "./fixture.ts";

const firefox = findProgram("firefox-esr", "firefox");
const xvfb = findProgram("Xvfb");
let browser: Browser;
let display: ChildProcess | undefined;
let problems: string[] = [];

test.skip(!firefox && !process.env.CI, "Firefox is not installed");

test.beforeAll(async () => {
  const env = { ...process.env };
  if (xvfb) {
    display = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"]);
    env.DISPLAY = `:${(await once(display.stdout as Readable, "data"))[0]}`.trim();
  }
  browser = await launch({
    browser: "firefox",
    executablePath: firefox,
    headless: false,
    env,
    timeout: 100_000,
    defaultViewport: null,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
});

test.afterAll(async () => {
  await browser?.close();
  display?.kill();
});

test.afterEach(() => expect(problems).toEqual([]));

/** A Game over a Puppeteer page, whose handles evaluate as Playwright's locators do. */
async function open(kiln: Harness, attributes: string) {
  const path = await serveGuest(kiln);
  const page = await browser.newPage();
  problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.evaluateOnNewDocument(`(${keepEvents})(); (${installProbe})({});`);
  await page.goto(
    kiln.site.put("/firefox.html", `<!doctype html><body style="margin:0">${script(path)}${embed(path, attributes)}`),
  );
  const game = new Game(Object.assign((await page.$("kiln-game")) as object, { page: () => page }) as never);
  await game.ready();
  return { page, game };
}

test("Firefox draws, takes input, talks, loads packs, recovers a context and reports errors", async ({ kiln }) => {
  const { page, game } = await open(kiln, 'paused seed="1"');
  expect(page.workers()).toHaveLength(1);
  expectScene(await game.picture());
  expectScene(new Picture(Buffer.from(await page.screenshot({ clip: { x: 0, y: 0, width: 160, height: 90 } }))));

  await page.mouse.click(30, 70);
  await page.keyboard.down("d");
  await game.step(12);
  await page.keyboard.up("d");
  await game.send("echo", { list: [1, "火"] });
  await game.send("more");
  await game.step(2);
  expect((await report(game)).x).toBeCloseTo(0.2, 4);
  expect(await game.values("echo")).toEqual([{ list: [1, "火"] }]);
  const picture = await game.picture();
  expect(picture.at()).toBeColor(GREEN);

  const { stateHash } = await game.stats();
  await game.loseContext();
  expect((await game.picture()).differences(picture)).toBe(0);
  expect((await game.stats()).stateHash).toBe(stateHash);
  await game.play();
  await expectRunning(game);
  await page.keyboard.press("Escape");
  expect(await game.evaluate((element) => element.paused)).toBe(true);

  await game.send("raise");
  await expect(game.step()).rejects.toThrow(/main.lua:\d+: the lamp has gone out/);
  await expect.poll(() => problems).toEqual([expect.stringContaining("kiln-error")]);
  problems = [];
  await page.close();
});

test("a play recorded in Chromium replays to the same hash in Firefox", async ({ kiln, page }) => {
  const played = await kiln.open(GUEST, { ...RELEASE, seed: 77 });
  await played.evaluate((element) => element.record());
  await played.click();
  await played.play();
  await page.keyboard.down("KeyD");
  await played.send("more");
  await expect.poll(() => played.values("arrived")).toHaveLength(1);
  await page.keyboard.up("KeyD");
  await played.step(200);
  const { steps, stateHash } = await played.stats();
  const bytes = await played.evaluate(async (element) => [
    ...new Uint8Array(await (await element.recording()).arrayBuffer()),
  ]);

  const replay = (game: Game) =>
    game.evaluate((element, bytes) => element.replay(new Blob([new Uint8Array(bytes)])), bytes);
  expect(await replay(played)).toEqual({ steps, stateHash, matches: true });
  const inFirefox = await open(kiln, "paused");
  expect(await replay(inFirefox.game)).toEqual({ steps, stateHash, matches: true });
  await inFirefox.page.close();
});
