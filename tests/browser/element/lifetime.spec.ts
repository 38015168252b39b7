// Many elements, and elements that come, go and move.
import type { Page } from "@playwright/test";
import { expect, Picture, test } from "../support/index.ts";
import { embed, expectRunning, expectScene, GUEST, guestPack, RELEASE, script, serveGuest } from "./fixture.ts";

async function liveContexts(page: Page): Promise<number> {
  const counts = await Promise.all(
    page.workers().map((worker) => worker.evaluate<number>("kilnProbe.counts().contexts")),
  );
  return counts.reduce((sum, count) => sum + count, 0);
}

test("twenty games share eight contexts, and each keeps its state and its picture", async ({ kiln, page }) => {
  const path = await serveGuest(kiln);
  await kiln.show(
    `${script(path)}<div style="display:flex;flex-wrap:wrap">${embed(path, "paused", 96).repeat(20)}</div>`,
  );
  const results = await page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll("kiln-game")].map(async (element, index) => {
        await element.ready;
        if (index % 5 === 0) await element.step(index + 1);
        return (await element.stats()).steps;
      }),
    ),
  );
  expect(results).toEqual(results.map((_, index) => (index % 5 ? 0 : index + 1)));
  expect(await liveContexts(page)).toBe(8);

  const screen = new Picture(await page.screenshot());
  for (const element of await page.locator("kiln-game").all()) {
    const { x, y } = (await element.boundingBox()) as { x: number; y: number };
    expect(screen.at(x + 48, y + 27)).toBeColor([240, 128, 16]);
  }
  const second = kiln.game("kiln-game >> nth=1");
  await second.play();
  await expectRunning(second);
  expectScene(await second.picture());
  expect(await liveContexts(page)).toBe(8);
});

test("removing a game frees its worker, audio and listeners, and putting it back starts it again", async ({
  kiln,
  page,
}) => {
  await page.addInitScript(`window.audio = [];
    window.AudioContext = class extends AudioContext { constructor(...values) { super(...values); audio.push(this); } };`);
  const path = await serveGuest(kiln);
  await kiln.show(script(path));
  const browser = await page.context().newCDPSession(page);
  const listeners = async () => {
    const types = [];
    for (const expression of ["window", "document"]) {
      const { result } = await browser.send("Runtime.evaluate", { expression });
      const found = await browser.send("DOMDebugger.getEventListeners", { objectId: result.objectId as string });
      types.push(...found.listeners.map(({ type }) => `${expression} ${type}`));
    }
    return types.sort();
  };
  // Playwright adds listeners of its own when it first looks at the page.
  await page.locator("html").evaluate(() => {});
  await page.locator("html").hover({ position: { x: 1, y: 1 } });
  const before = await listeners();

  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), embed(path));
  const game = kiln.game();
  await game.click();
  await game.send("beep");
  await expect.poll(() => page.evaluate("audio.map(({ state }) => state)")).toEqual(["running"]);
  await expectRunning(game);
  await page.evaluate("window.removed = document.querySelector('kiln-game'); removed.remove()");
  await expect.poll(() => page.workers()).toEqual([]);
  await expect.poll(() => page.evaluate("audio[0].state")).toBe("closed");
  expect(await listeners()).toEqual(before);

  await page.evaluate("document.body.append(removed)");
  await game.step(3);
  expect((await game.stats()).steps).toBe(3);
});

test("removing a game in mid-load stops the download and rejects ready", async ({ kiln, page }) => {
  const path = await serveGuest(kiln);
  const pack = await guestPack();
  const dropped = new Promise((resolve) =>
    kiln.site.put(`${path}game.kiln`, (response) => response.on("close", resolve).write(pack.subarray(0, -20))),
  );
  await kiln.show(script(path) + embed(path, "paused"));
  await expect.poll(() => page.workers()).toHaveLength(1);
  const outcome = await kiln.game().evaluate((element) => {
    const { ready } = element;
    element.remove();
    return ready.catch((error) => error.name);
  });
  expect(outcome).toBe("AbortError");
  await dropped;
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a game plays on through a move, and a new src replaces it", async ({ kiln, page }) => {
  const game = await kiln.open(GUEST, RELEASE);
  await game.step(5);
  await game.evaluate((element) => document.body.appendChild(document.createElement("div")).append(element));
  await game.step(5);
  expect((await game.stats()).steps).toBe(10);
  expectScene(new Picture(await game.element.screenshot()));
  await game.play();
  await expectRunning(game);

  const other = await kiln.serve({ "main.lua": "kiln.set_clear_color(1, 0, 0) kiln.camera.perspective {}" }, RELEASE);
  await game.evaluate((element, src) => Object.assign(element, { src }).ready, `${other}game.kiln`);
  expect((await game.picture()).at()).toBeColor([255, 0, 0]);
  expect((await game.stats()).steps).toBe(0);
  await expect.poll(() => page.workers()).toHaveLength(1);
});
