// The package as an author gets it: installed away from the checkout.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, ROOT, test } from "../browser/support/index.ts";
import { cli, contentsOf, fails, folderOf, run, succeeds } from "./support.ts";

const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];
const SMALL = ["--size", "64x36"];

let home: string;
test.beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "kiln-package-"));
  writeFileSync(join(home, "package.json"), "{}");
});
test.afterEach(() => rmSync(home, { recursive: true, force: true }));

const npm = (cwd: string, ...args: string[]) => succeeds(run("npm", args, { cwd }));

/** Follows the tutorial. The game must then stand alone, as it does in its Pages workflow. */
async function makeTestAndBuild(source: string): Promise<string> {
  await npm(home, ...INSTALL, source);
  await npm(home, "exec", "--no", "--", "kiln", "new", "my game");
  rmSync(join(home, "node_modules"), { recursive: true });
  const game = join(home, "my game");
  expect(readdirSync(game)).toEqual(expect.arrayContaining([".github", ".gitignore", ".luarc.json"]));
  await npm(game, ...INSTALL);
  expect((await npm(game, "test", "--", ...SMALL)).stdout).toContain("2 passed, 0 failed");
  expect((await npm(game, "run", "build", "--", "--no-poster")).stderr).not.toContain("warning");
  return join(game, "dist");
}

test("from the tarball, it makes, tests and builds a game", async ({ kiln, page }) => {
  test.slow();
  const [tarball] = JSON.parse(
    (await npm(ROOT, "pack", "--ignore-scripts", "--json", "--pack-destination", home)).stdout,
  );
  expect(tarball.files.map(({ path }: { path: string }) => path)).toEqual(
    expect.arrayContaining(["lib/kiln.d.ts", "lib/include/kiln.h", "lib/release/libkiln.a", "lib/lua/kiln.lua"]),
  );
  await page.setViewportSize({ width: 320, height: 240 });
  await kiln.visit(kiln.site.mount(await makeTestAndBuild(join(home, tarball.filename))));
  await expect(page).toHaveTitle("my game");
  await kiln.game().step();
  expect(
    (await kiln.game().picture()).count(([red, green, blue]) => red > 2 * green && red > 2 * blue),
  ).toBeGreaterThan(20);
});

test("from a git URL, it builds itself and then a game", async () => {
  test.skip(!process.env.CI, "this compiles the last commit afresh, so only CI runs it");
  test.setTimeout(1_800_000);
  expect(readdirSync(await makeTestAndBuild(`git+${pathToFileURL(ROOT)}`))).toContain("game.kiln");
});

test("kiln new never overwrites a file", async () => {
  const folder = folderOf({ "README.md": "mine" });
  const before = contentsOf(folder);
  expect(await fails(cli("new", folder))).toContain("README.md is already there");
  expect(contentsOf(folder)).toEqual(before);
});

test("the C game passes its test, is compiled once, and names a mistake's line", async () => {
  test.slow();
  const game = join(home, "c game");
  await succeeds(cli("new", game, "--c"));
  expect((await succeeds(cli("test", game, ...SMALL))).stdout).toContain("1 passed, 0 failed");

  const late = '#include <kiln_test.h>\nKILN_TEST(late, 1) { kiln_mesh_load("nope"); }';
  writeFileSync(join(game, "tests/late_test.c"), late);
  expect((await cli("test", game, "--filter", "late", ...SMALL)).stdout).toContain("0 passed, 1 failed");

  const site = join(home, "site");
  const build = () => cli("build", game, "-o", site, "--debug", "--no-poster");
  expect((await succeeds(build())).stderr).toContain("Linking");
  expect((await succeeds(build())).stderr).not.toMatch(/Compiling|Linking/);
  expect((await cli("inspect", join(site, "game.kiln"))).stdout).not.toMatch(/^script/m);
  const map = readdirSync(site).find((name) => name.endsWith(".map")) as string;
  expect(readFileSync(join(site, map.slice(0, -".map".length))).includes(map)).toBe(true);
  const { sources, sourcesContent } = JSON.parse(readFileSync(join(site, map), "utf8"));
  expect(sourcesContent[sources.indexOf("game.c")]).toContain("void game_update");

  writeFileSync(join(game, "game.h"), "\n#error broken");
  expect(await fails(build())).toContain("kiln: game.h:2:2: error: broken");
});
