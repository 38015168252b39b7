// The tests' own support must really catch what other tests rely on it to catch.
import { expect, Harness, test } from "../support/index.ts";
import { GUEST, RELEASE } from "./fixture.ts";

test("the harness hides extensions in the worker, and reports GL errors there", async ({ page }) => {
  const harness = await Harness.start(page);
  const game = await harness.open(GUEST, { ...RELEASE, hideExtensions: ["WEBGL_multi_draw"] });
  expect((await game.stats()).glObjects).toBeGreaterThan(0);
  const found = await page.workers()[0].evaluate(() => {
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2") as WebGL2RenderingContext;
    gl.enable(12345);
    return ["WEBGL_multi_draw", "WEBGL_lose_context"].map((name) => !!gl.getExtension(name));
  });
  expect(found).toEqual([false, true]);
  expect(await harness.close()).toEqual(
    expect.arrayContaining(["GL error 0x500", expect.stringContaining("enable: invalid")]),
  );
});
