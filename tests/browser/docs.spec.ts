// Builds and runs the examples in the docs. A fence that names a file, as in ```lua main.lua, is part of a project,
// and each `## ` heading starts a new one.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { cli, folderOf, succeeds } from "../cli/support.ts";
import { expect, ROOT, test } from "./support/index.ts";

const STEPS = 10;
const FIXTURES = join(ROOT, "tests/fixtures/docs");
const FEATURES = readdirSync(join(ROOT, "assets/engine/features")).map((name) => parse(name).name);

const fixtures = Object.fromEntries(
  (readdirSync(FIXTURES, { recursive: true }) as string[])
    .filter((name) => statSync(join(FIXTURES, name)).isFile())
    .map((name) => [name, readFileSync(join(FIXTURES, name))]),
);

/** The named files under each heading that has any. */
function examplesIn(markdown: string): Map<string, Record<string, string>> {
  const examples = new Map<string, Record<string, string>>();
  let heading = "introduction";
  for (const [, title, name, text] of markdown.matchAll(/^## (.*)|^```\w*(?: (\S+))?\n([\s\S]*?)^```/gm)) {
    heading = title ?? heading;
    if (!name) continue;
    const files = examples.get(heading) ?? {};
    if (name in files) throw new Error(`"${heading}" gives ${name} twice`);
    examples.set(heading, { ...files, [name]: text });
  }
  return examples;
}

function projectOf(example: Record<string, string>): Record<string, string | Uint8Array> {
  const names = Object.keys(example);
  const list = (items: string[]) => `{ ${items.map((item) => JSON.stringify(item)).join(", ")} }`;
  const assets = names.filter((name) => !/\.(c|cpp|h|glsl|vert|frag)$|^tests\//.test(name));
  return {
    ...fixtures,
    ...(names.includes("main.c") ? {} : { "main.lua": "" }),
    "AssetsToBuild.lua": `return { assets = ${list(assets)}, features = ${list(FEATURES)} }`,
    ...example,
  };
}

const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];

for (const page of pages.filter((name) => name.endsWith(".md") && existsSync(join(ROOT, name)))) {
  for (const [heading, example] of examplesIn(readFileSync(join(ROOT, page), "utf8"))) {
    test(`${page}: ${heading}`, async ({ kiln }) => {
      if (Object.keys(example).some((name) => name.startsWith("tests/"))) {
        await succeeds(cli("test", folderOf(projectOf(example)), "--update", "--size", "64x36"));
        return;
      }
      const game = await kiln.open(projectOf(example), { width: 64, height: 36 });
      await game.step(STEPS);
      expect((await game.stats()).steps).toBe(STEPS);
    });
  }
}
