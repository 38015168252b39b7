// Reads dist/, as `./build.sh` leaves it.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, ROOT, test } from "./support/index.ts";

const DEMOS = readdirSync(join(ROOT, "assets/demos"));

test("the gallery shows every demo, fits a phone, and loads a game only on a click", async ({ kiln, page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await kiln.visit(kiln.site.mount(join(ROOT, "dist")));
  await expect(page.locator("article")).toHaveCount(DEMOS.length);
  for (const name of DEMOS) {
    const card = page.locator(`#${name}`);
    await expect(card.locator("kiln-game")).toHaveAttribute("poster", `demos/${name}/poster.jpg`);
    await expect(card.locator(".about > p").first()).not.toBeEmpty();
    await expect(card.locator(".about kbd").first()).toBeVisible();
    await expect(card.locator("details pre")).toContainText(`<kiln-game src="demos/${name}/game.kiln"`);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  expect(await page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))")).toEqual([]);
  expect(kiln.site.requests.filter((path) => /\.(kiln|wasm)$/.test(path))).toEqual([]);

  const game = kiln.game("#courtyard kiln-game");
  await game.click();
  await game.ready();
  await expect.poll(() => game.evaluate(async (element) => (await element.stats()).steps)).toBeGreaterThan(0);
  await game.pause();
  expect(await game.evaluate(async (element) => (await element.stats()).memoryBytes)).toBeLessThanOrEqual(64 << 20);

  let bytes = 0;
  for (const path of new Set(kiln.site.requests.filter((path) => /\.(kiln|wasm|js)$/.test(path))))
    bytes += gzipSync(await (await page.request.get(kiln.site.origin + path)).body()).length;
  await expect(page.locator("#courtyard .facts")).toContainText(`${Math.round(bytes / 1000)} kB`);
});
