import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PARTS } from "../bench/contestants.js";
import { buildKiln } from "../bench/kiln.js";
import { SITE } from "../bench/paths.js";
import { FRAME_CASES } from "../bench/width/cases.js";
import { playCases } from "../bench/width/measure.js";

test("the benchmark's width cases do their work, in a few GL calls", async () => {
  const contestant = { ...PARTS.width.find(({ engine }) => engine === "kiln-lua"), name: "smoke", site: "width-smoke" };
  await buildKiln({ ...contestant, name: contestant.site, scene: "width" }, join(SITE, contestant.site));
  const plays = Object.keys(FRAME_CASES).map((name) => ({ name, size: 200, frames: 1 }));
  // The last, as its views stay.
  plays.sort((a, b) => Number(a.name === "viewports") - Number(b.name === "viewports"));
  for (const [i, { glCalls }] of (await playCases(contestant, plays)).entries())
    expect(glCalls, plays[i].name).toBeLessThan(plays[i].name === "textures" ? 5 * 200 : 150);
});
