// What browser tests import. A test that takes `kiln` fails on any GL error, console error or `kiln-error`.
import { expect as baseExpect, test as baseTest } from "@playwright/test";
import { Harness } from "./harness.ts";
import type { Rgb } from "./picture.ts";

export { Game } from "./game.ts";
export { Harness, type OpenOptions } from "./harness.ts";
export { Picture, type Rgb } from "./picture.ts";
export { bake, copyOf, type Project, ROOT } from "./project.ts";
export { type Handler, Site } from "./server.ts";

export const expect = baseExpect.extend({
  /** Each channel, from 0 to 255, is within `tolerance`. */
  toBeColor(actual: Rgb, expected: readonly number[], tolerance = 2) {
    const pass = expected.every((value, channel) => Math.abs(actual[channel] - value) <= tolerance);
    return { pass, message: () => `expected ${actual} ${pass ? "not " : ""}to be within ${tolerance} of ${expected}` };
  },
});

export const test = baseTest.extend<{ kiln: Harness }>({
  kiln: async ({ page }, use) => {
    const harness = await Harness.start(page);
    await use(harness);
    expect(await harness.close(), "GL errors, console errors and kiln-error events").toEqual([]);
  },
});
