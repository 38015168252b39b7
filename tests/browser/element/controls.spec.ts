// What a visitor sees and does, and what the element leaves to the page.
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { expect, Picture, test } from "../support/index.ts";
import {
  embed,
  expectRunning,
  expectStill,
  GREEN,
  GUEST,
  guestPack,
  pageFrames,
  report,
  SPACER,
  script,
  serveGuest,
} from "./fixture.ts";

async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate("'axe' in window")))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const violations = await page.evaluate(`axe.run("kiln-game").then(({ violations }) =>
    violations.map(({ id, nodes }) => id + ": " + nodes[0].html))`);
  expect(violations).toEqual([]);
}

const isPaused = (page: Page) => page.evaluate(() => document.querySelector("kiln-game")?.paused);

test("poster, play, progress, hint, pause, mute, fullscreen and errors work by keyboard and pass axe", async ({
  kiln,
  page,
}) => {
  const path = await serveGuest(kiln);
  const pack = await guestPack();
  const requested = new Promise<() => void>((resolve) =>
    kiln.site.put(`${path}game.kiln`, (response) => resolve(() => response.end(pack))),
  );
  kiln.site.put("/poster.png", GUEST["later/green.png"]);
  await kiln.show(`${script(path)}<style>kiln-game::part(play) { background: rgb(1 2 3) }</style><main>
    ${embed(path, 'poster="/poster.png" label="Lamp" controls="A D: move; Space: <b>jump</b>"', 400)}</main>`);
  const game = kiln.game();
  const button = (name: string) => page.getByRole("button", { name, exact: true });

  await expect(button("Play Lamp")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(page.locator("[part=hint]")).toHaveText("AD moveSpace <b>jump</b>");
  await expect.poll(async () => new Picture(await game.element.screenshot()).at(5, 5)).toEqual(GREEN);
  await expectAccessible(page);
  expect(kiln.site.requests.filter((path) => /\.(kiln|wasm)$/.test(path))).toEqual([]);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("progressbar", { name: "Loading Lamp" })).toBeVisible();
  await expectAccessible(page);
  (await requested)();
  await expectRunning(game);
  await expect(page.locator("[part=poster]")).toBeHidden();
  await expect(page.getByRole("application", { name: "Lamp" })).toBeFocused();
  await page.keyboard.press("Space");
  await expect.poll(() => game.values("jump")).toHaveLength(1);
  await expectAccessible(page);

  const tabTo = async (name: string) => {
    for (let presses = 0; presses < 3 && !(await button(name).evaluate((it) => it.matches(":focus"))); presses++)
      await page.keyboard.press("Tab");
    await expect(button(name)).toBeFocused();
  };
  await tabTo("Pause");
  await page.keyboard.press("Enter");
  await expectStill(game);
  await expectAccessible(page);
  await tabTo("Mute");
  await page.keyboard.press("Space");
  await expect(button("Unmute")).toBeFocused();
  expect(await game.evaluate((element) => element.muted)).toBe(true);
  await tabTo("Fullscreen");
  await page.keyboard.press("Enter");
  await expect(page.locator("kiln-game:fullscreen")).toHaveCount(1);
  // A click is aimed by what has been drawn, which lags behind the change of layout.
  await expectRunning(game);
  await pageFrames(game, 10);
  await button("Exit fullscreen").click();
  await expect(page.locator("kiln-game:fullscreen")).toHaveCount(0);

  kiln.allow(/lamp has gone out/);
  await game.send("raise");
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
});

test("keys and the wheel belong to the game only from a click until Esc", async ({ kiln, page }) => {
  const path = await serveGuest(kiln);
  await kiln.show(`${script(path)}<input aria-label="Name">${embed(path, "autoplay", 320)}${SPACER}`);
  const game = kiln.game();
  const scrolled = () => page.evaluate(() => scrollY);
  const scrollBack = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await pageFrames(game, 2);
  };
  await expectRunning(game);

  await page.getByRole("textbox").pressSequentially("a d");
  await expect(page.getByRole("textbox")).toHaveValue("a d");
  await page.mouse.move(160, 120);
  await page.mouse.wheel(0, 20);
  await expect.poll(scrolled).toBe(20);
  await scrollBack();
  expect(await report(game)).toMatchObject({ x: 0, wheel: 0 });
  expect(await game.values("jump")).toEqual([]);

  await game.click({ x: 100, y: 60 });
  await page.keyboard.press("Space");
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await report(game)).wheel).toBeGreaterThan(0);
  expect(await game.values("jump")).toHaveLength(1);
  expect(await scrolled()).toBe(0);

  await game.play();
  await page.keyboard.down("KeyD");
  await expectRunning(game);
  await page.keyboard.press("Escape");
  expect(await isPaused(page)).toBe(true);
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  // The key is still down, but the game has let it go.
  await game.step();
  const { x } = await report(game);
  expect(x).toBeGreaterThan(0);
  expect((await report(game)).x).toBe(x);
  await page.mouse.wheel(0, 20);
  await expect.poll(scrolled).toBe(20);
});

test("after Esc, a fresh press of Space resumes without a jump, and one that is still held does not", async ({
  kiln,
  page,
}) => {
  const path = await serveGuest(kiln);
  await kiln.show(script(path) + embed(path, "autoplay", 320));
  const game = kiln.game();
  await game.ready();
  await game.click({ x: 100, y: 60 });
  await page.keyboard.down("Space");
  await expect.poll(() => game.values("jump")).toHaveLength(1);
  await page.keyboard.press("Escape");
  // A second `down` is the keyboard's repeat.
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  expect(await isPaused(page)).toBe(true);
  await page.keyboard.press("Space");
  await expectRunning(game);
  expect(await game.values("jump")).toHaveLength(1);
});

test.describe("with a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger scrolls past an idle game, but not an active one", async ({ kiln, page }) => {
    const path = await serveGuest(kiln);
    await kiln.show(script(path) + embed(path, "autoplay", 400) + SPACER);
    const game = kiln.game();
    await game.ready();
    const browser = await page.context().newCDPSession(page);
    const swipe = async () => {
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 250, y: 150 }] });
      for (const y of [130, 110, 100, 99, 98]) {
        await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 250, y }] });
        await pageFrames(game, 3);
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return page.evaluate(() => scrollY);
    };
    await game.evaluate((element) => element.focus());
    expect(await swipe()).toBe(0);
    await page.keyboard.press("Escape");
    expect(await swipe()).toBeGreaterThan(0);
    await expect(page.getByRole("application")).not.toBeFocused();
  });
});

test("ending the pointer lock pauses the game, and a click resumes it", async ({ kiln, page }) => {
  const path = await serveGuest(kiln);
  await kiln.show(script(path) + embed(path, "autoplay", 320));
  const game = kiln.game();
  await game.send("lock");
  await expectRunning(game);
  await page.evaluate("document.onpointerlockchange = () => (window.locked = document.pointerLockElement?.localName)");
  await game.click({ x: 100, y: 60 });
  await expect.poll(() => page.evaluate("window.locked")).toBe("kiln-game");
  await page.evaluate(() => document.exitPointerLock());
  await expect.poll(() => isPaused(page)).toBe(true);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expectRunning(game);
});

test("autoplay loads in view, sleeps out of view or hidden, and shifts no layout", async ({ kiln, page }) => {
  const path = await serveGuest(kiln);
  await kiln.show(`${script(path)}${SPACER}${embed(path, "autoplay")}<p>After</p>${SPACER}`);
  const game = kiln.game();
  await pageFrames(game, 5);
  expect(kiln.site.requests).not.toContain(`${path}game.kiln`);
  const place = () => page.evaluate(() => document.querySelector("p")?.offsetTop);
  const before = await place();

  await game.element.scrollIntoViewIfNeeded();
  await game.ready();
  await expectRunning(game);
  expect(await place()).toBe(before);
  await page.evaluate(() => scrollTo(0, 0));
  await expectStill(game);
  await game.element.scrollIntoViewIfNeeded();
  await expectRunning(game);

  // A headless page is never really hidden.
  const hide = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await expectStill(game);
  await hide(false);
  await expectRunning(game);
});

test("with reduced motion, autoplay draws one frame and waits for a click", async ({ kiln, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const path = await serveGuest(kiln);
  await kiln.show(script(path) + embed(path, "autoplay"));
  const game = kiln.game();
  await game.ready();
  await expectStill(game);
  expect((await game.stats()).steps).toBe(0);
  const play = page.getByRole("button", { name: "Play", exact: true });
  await expect(play).toHaveCSS("transition-duration", "0s");
  await play.click();
  await expectRunning(game);
});
