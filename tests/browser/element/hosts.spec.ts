// The places where a game is embedded, each with its example from docs/embedding.md.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { bake, expect, Game, ROOT, Site, test } from "../support/index.ts";
import {
  embed,
  example,
  expectRunning,
  expectScene,
  GREEN,
  GUEST,
  RELEASE,
  report,
  script,
  serveGuest,
} from "./fixture.ts";

const EXAMPLE_HOST = "https://example.com";

test("plain HTML, under a sub-path, with the game and the page talking", async ({ kiln, page }) => {
  const folder = await bake({ "main.lua": example("Messages", "lua") }, RELEASE);
  kiln.site.mount(folder, "/my site/lantern/");
  kiln.site.put("/my site/lantern/poster.jpg", GUEST["orange.png"]);
  const body = example("Plain HTML", "html") + example("Messages", "html") + example("Styling", "html");
  await kiln.visit(kiln.site.put("/my site/", `<!doctype html>${body}`));
  await expect(page.getByRole("button", { name: "Play Lantern" })).toHaveCSS("background-color", "rgb(102, 204, 255)");
  await kiln.game().click();
  await page.getByRole("button", { name: "Light a lamp" }).click();
  await expect(page.locator("output")).toHaveText("1 lit");
});

test("the built page fetches each file once, so its preload hints are used", async ({ kiln }) => {
  const path = await serveGuest(kiln);
  await kiln.visit(path);
  await expectRunning(kiln.game());
  const files = kiln.site.requests
    .filter((request) => request.startsWith(path))
    .map((request) => request.slice(path.length));
  expect(files).toEqual([...new Set(files)]);
  // The page, kiln.js, the pack, and the runtime's two.
  expect(files).toHaveLength(5);
});

test("a game's own kiln.js asks for the runtime without waiting for the pack", async ({ kiln, page }) => {
  const path = await serveGuest(kiln);
  const runtimeFiles = () => kiln.site.requests.filter((request) => /\/lua-.*\.(js|wasm)$/.test(request));
  await page.route("**/game.kiln", async (route) => {
    await expect.poll(runtimeFiles).toHaveLength(2);
    await route.continue();
  });
  await kiln.show(script(path) + embed(path, "autoplay"));
  await expectRunning(kiln.game());
  expect(runtimeFiles()).toHaveLength(2);
});

test("a kiln.js that is left from an older build still plays the new one", async ({ kiln }) => {
  const path = await serveGuest(kiln);
  const built = readFileSync(join(await bake(GUEST, RELEASE), "kiln.js"), "utf8");
  kiln.site.put(`${path}kiln.js`, built.replace(/"lua-[\w-]+"/, '"lua-gone"'));
  kiln.allow(/404/);
  await kiln.show(script(path) + embed(path, "autoplay"));
  await expectRunning(kiln.game());
  expect(kiln.site.requests).toContain(`${path}lua-gone.wasm`);
});

test("a single file runs from the disk, deferred pack and all", async ({ kiln, page }) => {
  await kiln.visit(pathToFileURL(join(await bake(GUEST, { ...RELEASE, singleFile: true }), "index.html")).href);
  const game = kiln.game();
  await game.send("more");
  await game.step(3);
  expect((await game.picture()).at()).toBeColor(GREEN);
  expect(page.workers()).toHaveLength(1);
});

test.describe("with the game on another origin", () => {
  let other: Site;
  test.beforeEach(async () => {
    other = await Site.start();
    other.mount(await bake(GUEST, RELEASE), "/lantern/");
    other.headers["access-control-allow-origin"] = "*";
  });
  test.afterEach(() => other.close());

  test("the element runs it in a worker", async ({ kiln, page }) => {
    await kiln.show(example("Another origin", "html").replaceAll(EXAMPLE_HOST, other.origin));
    const game = kiln.game();
    expectScene(await game.picture());
    await game.send("more");
    await game.step(3);
    expect((await game.picture()).at()).toBeColor(GREEN);
    expect(page.workers()).toHaveLength(1);
  });

  test("an iframe holds its built page", async ({ kiln, page }) => {
    await kiln.show(example("Site builders", "html").replaceAll(EXAMPLE_HOST, other.origin));
    const game = new Game(page.frameLocator("iframe").locator("kiln-game"));
    await game.ready();
    await game.send("lock");
    await expectRunning(game);
    await game.click();
    await expect.poll(() => game.evaluate((element) => document.pointerLockElement === element)).toBe(true);
  });

  test("in a sandbox that refuses the pointer lock and storage, dragging looks", async ({ kiln, page }) => {
    kiln.allow(/pointer lock/i);
    const inner = script(`${other.origin}/lantern/`) + embed(`${other.origin}/lantern/`, "autoplay", 320);
    await kiln.show(
      `<iframe sandbox="allow-scripts" width="360" height="220" srcdoc="${inner.replaceAll('"', "&quot;")}"></iframe>`,
    );
    const game = new Game(page.frameLocator("iframe").locator("kiln-game"));
    await game.ready();
    await game.send("lock");
    await expectRunning(game);
    await page.mouse.click(100, 120);
    await expectRunning(game);
    await page.mouse.down();
    await page.mouse.move(200, 120, { steps: 5 });
    await page.mouse.up();
    expect(await game.evaluate((element) => element.paused)).toBe(false);
    await game.step();
    expect((await report(game)).turned).toBeGreaterThan(0.05);
    expectScene(await game.picture());
  });
});

test("the documented strict policy is enough", async ({ kiln, page }) => {
  const path = await serveGuest(kiln);
  kiln.site.headers["content-security-policy"] = example("Content Security Policy", "text")
    .trim()
    .replaceAll("\n", " ");
  kiln.site.put("/poster.png", GUEST["orange.png"]);
  await kiln.show(
    `${script(path)}<kiln-game src="${path}game.kiln" poster="/poster.png" controls="Space: jump"></kiln-game>`,
  );
  const game = kiln.game();
  await expect(page.locator("[part=hint]")).toHaveCSS("position", "absolute");
  await game.click();
  await game.send("beep");
  await expectRunning(game);
  expectScene(await game.picture());
  expect(page.workers()).toHaveLength(1);
});

test("where workers are refused, the same game runs on the page's thread", async ({ kiln, page }) => {
  const inWorker = await kiln.open(GUEST, RELEASE);
  await inWorker.step(20);
  const { stateHash } = await inWorker.stats();
  const picture = await inWorker.picture();

  kiln.allow(/worker-src/);
  kiln.site.headers["content-security-policy"] = "worker-src 'none'";
  const game = await kiln.open(GUEST, RELEASE);
  await expect.poll(() => page.workers()).toEqual([]);
  await game.step(20);
  await game.loseContext();
  expect((await game.picture()).differences(picture)).toBe(0);
  expect(await game.stats()).toMatchObject({ stateHash, contexts: 1 });
  await game.play();
  await expectRunning(game);
  await game.evaluate((element) => element.remove());
  await expect.poll(() => page.evaluate("kilnProbe.counts().contexts")).toBe(0);
});

// Vite sets NODE_ENV to "production" in this process, and npm in a later test would then skip dev dependencies.
const { NODE_ENV } = process.env;
test.afterEach(() => {
  if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  else process.env.NODE_ENV = NODE_ENV;
});

test("React, through Vite", async ({ kiln, page }, info) => {
  const root = info.outputPath("app");
  const files = {
    "index.html": '<!doctype html><div id="app"></div><script type="module" src="./main.jsx"></script>',
    "Game.jsx": example("React", "jsx"),
    "main.jsx": `import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import { Game } from "./Game.jsx";
      const root = createRoot(document.getElementById("app"));
      window.heard = [];
      window.render = (keys, name) => root.render(<StrictMode>{keys.map((key) =>
        key === "game" ? <Game key={key} name={name} onMessage={(name) => heard.push(name)} /> : <p key={key}>{key}</p>)}</StrictMode>);
      render(["game", "text"], "lantern");`,
  };
  mkdirSync(join(root, "node_modules"), { recursive: true });
  symlinkSync(ROOT, join(root, "node_modules/kiln-engine"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  for (const name of ["lantern", "second"])
    cpSync(await bake(GUEST, RELEASE), join(root, "public/games", name), { recursive: true });
  await build({ root, configFile: false, logLevel: "error", build: { minify: false } });

  await page.setViewportSize({ width: 200, height: 200 });
  await kiln.visit(kiln.site.mount(join(root, "dist"), "/"));
  const game = kiln.game();
  await expectRunning(game);
  expectScene(await game.picture());
  await page.evaluate('render(["text", "game"], "lantern")');
  await expect(page.locator("p + kiln-game")).toBeVisible();
  await expectRunning(game);
  expect(await page.evaluate("heard")).toEqual(["random"]);

  await page.evaluate('render(["text", "game"], "second")');
  await expect.poll(() => page.evaluate("heard")).toEqual(["random", "random"]);
  expect(kiln.site.requests).toContain("/games/second/game.kiln");
  await page.evaluate("render([])");
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a server that renders pages can import the element", async () => {
  await expect(import(pathToFileURL(join(ROOT, "lib/kiln.js")).href)).resolves.toBeDefined();
});
