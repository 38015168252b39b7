// Bakes a project with lib/ as it is, steps it and saves a picture, printing its output and every GL error:
// node scripts/look.mjs DIR OUT.png [--steps N] [--size 640x360] [--release] [--send NAME=JSON]...
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { launchOptions } from "../tests/chromium.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: "string", default: "0" },
    size: { type: "string", default: "640x360" },
    release: { type: "boolean" },
    send: { type: "string", multiple: true, default: [] },
  },
});
const [project, output = "build/look.png"] = positionals;
const [width, height] = values.size.split("x").map(Number);

// As deep in the tree as its source, which finds the root by its own place.
const outfile = "build/tools/look/harness.mjs";
await build({
  entryPoints: ["tests/browser/support/harness.ts"],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});
const { Harness } = await import(pathToFileURL(outfile));

const browser = await chromium.launch(launchOptions);
const harness = await Harness.start(await browser.newPage({ viewport: { width, height } }));
harness.page.on("console", (message) => message.type() === "log" && console.log(message.text()));
try {
  const game = await harness.open(project, { width, height, release: values.release });
  for (const [name, json = "null"] of values.send.map((text) => text.split(/=(.*)/s)))
    await game.send(name, JSON.parse(json));
  await game.step(Number(values.steps));
  (await game.picture()).save(output);
  for (const { name, value } of (await game.messages()).slice(-20)) console.log(`${name}: ${JSON.stringify(value)}`);
  console.log(JSON.stringify(await game.stats()));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
for (const problem of await harness.close()) {
  console.error(problem);
  process.exitCode = 1;
}
await browser.close();
