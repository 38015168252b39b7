import { expect, test } from "@playwright/test";
import { PARTS } from "../bench/contestants.js";
import { buildKiln } from "../bench/kiln.js";
import { gzipBytes } from "../bench/size.js";
import { SIZE_BUDGETS } from "../bench/targets.js";

for (const { scene, engine, kB } of SIZE_BUDGETS) {
  test(`${scene} in ${engine} downloads at most ${kB} kB`, async () => {
    const folder = test.info().outputPath("site");
    await buildKiln(
      PARTS.size.find((each) => each.scene === scene && each.engine === engine),
      folder,
    );
    const bytes = gzipBytes(folder);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(kB * 1000);
  });
}
