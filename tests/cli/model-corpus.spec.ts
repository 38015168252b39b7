import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { CORPUS, corpusModels, NO_CORPUS } from "../fixtures/models/corpus.ts";
import { expectBounds, expectNear, inspect } from "./model-support.ts";

if (!corpusModels.length) test("corpus models", () => test.skip(true, NO_CORPUS));

for (const { file, triangles, bounds, clips, poses = [] } of corpusModels) {
  test(`corpus: ${file}`, async () => {
    const path = join(CORPUS, file);
    const [model, ...posed] = await Promise.all([
      inspect(path),
      ...poses.map(({ clip, time }) => inspect(path, clip, time)),
    ]);
    const { min, max } = bounds ?? model.bounds;
    const tolerance = 0.01 * Math.hypot(...max.map((value, axis) => value - min[axis]));
    if (triangles !== undefined) expect(model.triangles).toBe(triangles);
    if (bounds) expectBounds(model.bounds, bounds, tolerance);
    if (clips) expect(model.clips).toHaveLength(clips.length);
    for (const [index, { name, seconds }] of (clips ?? []).entries()) {
      if (name !== undefined) expect(model.clips[index].name).toBe(name);
      if (seconds !== undefined) expectNear([model.clips[index].seconds], [seconds], 0.05, "seconds");
    }
    for (const [index, pose] of poses.entries()) {
      if (pose.bounds) expectBounds(posed[index].bounds, pose.bounds, tolerance);
      if (pose.centroid) expectNear(posed[index].centroid, pose.centroid, tolerance, "centroid");
    }
    // Its .mtl file really is missing.
    if (!file.includes("quadknot")) expect(model.warnings).not.toMatch(/missing|placeholder/);
  });
}
