import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, Picture, ROOT, test } from "../browser/support/index.ts";
import { CLI, cli, contentsOf, fails, folderOf, paint, run, SQUARE, succeeds } from "./support.ts";

const output = (name = "site") => test.info().outputPath(name);
const build = (folder: string, to = output(), ...more: string[]) =>
  cli("build", folder, "-o", to, "--no-poster", ...more);

async function entryNames(site = output()): Promise<string[]> {
  const { stdout } = await succeeds(cli("inspect", join(site, "game.kiln"), "--json"));
  return JSON.parse(stdout).entries.map(({ name }: { name: string }) => name);
}

test("every command has help, and a wrong command line gets one line", async () => {
  const commands = [...(await cli("--help")).stdout.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(["new", "dev", "build", "test", "shot", "inspect", "import"]));
  const manual = readFileSync(join(ROOT, "docs/command-line.md"), "utf8");
  for (const name of commands) {
    const { stdout } = await succeeds(cli(name, "--help"));
    expect(stdout).toContain(`Usage: kiln ${name}`);
    for (const [option] of stdout.matchAll(/--[a-z-]+/g)) expect(manual).toContain(option);
  }
  expect(await fails(cli("bild"), 2)).toContain('no command "bild"');
  expect(await fails(cli("build", "--fast"), 2)).toContain("--fast");
  expect(await fails(cli("shot", "--steps", "x", "-o", "a.png"), 2)).toContain("--steps takes a whole number");
  expect(await fails(build("absent"))).toBe("kiln: absent: no such file or directory");
});

test("the output is the same from any folder, cached or not, and only changes are baked", async () => {
  const folder = folderOf(SQUARE);
  await succeeds(build(folder));
  const first = contentsOf(output());
  const manifest = { "AssetsToBuild.lua": 'return { title = "game" }' };
  await succeeds(build(folderOf({ ...SQUARE, ...manifest }, "другая папка"), output("other")));
  expect(contentsOf(output("other"))).toEqual(first);

  folderOf({ "paint.material.lua": paint("#00ff00") });
  const { stdout } = await succeeds(build(folder, output(), "--verbose"));
  expect(stdout.match(/^baked .*/gm)).toEqual(["baked paint"]);
  expect(stdout).toContain('<kiln-game src="site/game.kiln"');
  expect(stdout).toMatch(/download to start +[\d.]+ kB/);
});

test("a failed build, or a full disk, leaves the last good output", async () => {
  const folder = folderOf(SQUARE);
  await succeeds(build(folder));
  const good = contentsOf(output());
  folderOf({ "paint.material.lua": 'return { effect = "effects/unlit", uniforms = { colour = 1 } }' });
  expect(await fails(build(folder))).toMatch(/paint\.material\.lua: uniforms\.colour .* did you mean "color"\?/);
  expect(contentsOf(output())).toEqual(good);

  // A limit on the size of a file fails a write as a full disk does.
  folderOf(SQUARE);
  const limited = ["-c", 'ulimit -f 100 && exec "$@"', "-", process.execPath, CLI];
  const ran = run("bash", [...limited, "build", folder, "-o", output(), "--no-poster", "--debug"]);
  expect(await fails(ran)).toMatch(/\.wasm: file too large/);
  expect(contentsOf(output())).toEqual(good);
});

test("it replaces and deletes only what it wrote", async () => {
  const folder = folderOf(SQUARE);
  folderOf({ "index.html": "mine", "lua-0123456789ab.wasm": "also mine" }, "site");
  expect(await fails(build(folder))).toContain("index.html was not written by kiln build");
  expect(await fails(build(folder, join(output(), "index.html"), "--single-file"))).toContain("was not written by");
  expect(readdirSync(output())).toEqual(["index.html", "lua-0123456789ab.wasm"]);

  folderOf({ "lua-0123456789ab.wasm": "mine" }, "shared");
  await succeeds(build(folder, output("shared"), "--debug"));
  await succeeds(build(folder, output("shared")));
  expect(readdirSync(output("shared")).filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(readFileSync(join(output("shared"), "lua-0123456789ab.wasm"), "utf8")).toBe("mine");
});

test("nothing outside the project is packed unless the manifest includes it", async () => {
  const outside = folderOf({ "secret.txt": "secret" }, "outside");
  const manifest = (fields: string) => folderOf({ "main.lua": "", "AssetsToBuild.lua": `return { ${fields} }` });
  const folder = manifest('assets = { "../outside/secret.txt" }');
  expect(await fails(build(folder))).toContain("`include`");
  symlinkSync(outside, join(folder, "linked"));
  await succeeds(build(manifest('assets = { "**/*.txt" }')));
  expect(await entryNames()).not.toContain("linked/secret.txt");
  await succeeds(build(manifest('assets = { "**/*.txt", "../outside/*.txt" }, include = { "../outside" }')));
  expect(await entryNames()).toEqual(expect.arrayContaining(["linked/secret.txt", "../outside/secret.txt"]));
});

test("a name is found in any letter case and with its accents encoded either way", async () => {
  await succeeds(
    build(folderOf({ "main.lua": 'return "CAF\u00c9/Цвет"', "cafe\u0301/цвет.material.lua": paint("#ffffff") })),
  );
  expect(await entryNames()).toContain("caf\u00e9/цвет");
});

test("the page has a poster and plays under a sub-path, and the author's words stay text", async ({ kiln, page }) => {
  const title = '</title><script>throw 1</script> & "co"';
  const manifest = `return { title = [[${title}]], description = [[${title}]], controls = { { keys = "<W>", action = [[${title}]] } } }`;
  const folder = folderOf({ ...SQUARE, "AssetsToBuild.lua": manifest });
  const withoutBrowser = run(process.execPath, [CLI, "build", folder, "-o", output()], {
    env: { KILN_BROWSER: "absent" },
  });
  expect((await succeeds(withoutBrowser)).stderr).toContain("note: there is no poster");
  expect(existsSync(join(output(), "poster.jpg"))).toBe(false);
  await succeeds(cli("build", folder, "-o", output()));
  expect((await succeeds(cli("build", folder, "-o", output()))).stderr).not.toContain("Taking the poster");

  const path = kiln.site.mount(output(), "/some/where/");
  await kiln.visit(path);
  await kiln.game().ready();
  expect((await kiln.game().picture()).at()).toBeColor([255, 0, 0]);
  await expect(page).toHaveTitle(title);
  await expect(page.locator("h1")).toHaveText(title);
  await expect(page.locator("main > dl kbd")).toHaveText("<W>");
  expect(kiln.site.requests.filter((name) => /\.(wasm|kiln)$/.test(name))).toHaveLength(2);
  await page.setContent(`<body style="margin:0"><img style="width:100vw" src="${kiln.site.origin}${path}poster.jpg">`);
  expect(new Picture(await page.screenshot()).at()).toBeColor([255, 0, 0], 6);
});

test("a single file plays from the disk, deferred packs and all", async ({ kiln }) => {
  const folder = folderOf({
    ...SQUARE,
    "main.lua": `${SQUARE["main.lua"]} kiln.pack.load("more")
      function kiln.update() if kiln.pack.ready("more") then square:set_material("more/blue") end end`,
    "more/blue.material.lua": paint("#0000ff"),
    "AssetsToBuild.lua": 'return { packs = { more = { "more/*" } } }',
  });
  await succeeds(build(folder, output("one.html"), "--single-file"));
  await kiln.visit(pathToFileURL(output("one.html")).href);
  await kiln.game().ready();
  await expect(async () => expect((await kiln.game().picture()).at()).toBeColor([0, 0, 255])).toPass();
});

test("a C game's mistakes are named with their places", async () => {
  const shoot = (main: string) =>
    cli("shot", folderOf({ "main.c": `#include <kiln.h>\n${main}` }), "--size", "8x8", "-o", output("c.png"));
  expect((await shoot("void nope(void);\nvoid kiln_start(void) { nope(); }")).stderr).toContain(
    "kiln: main.c: undefined symbol: nope",
  );
  const { stderr } = await shoot(`void kiln_udpate(float dt) {}
    void helper(void) { kiln_mesh_load("effects/unlit"); }
    void kiln_start(void) { helper(); }`);
  expect(stderr).toContain("main.c:2:6: warning: the engine has no callback kiln_udpate");
  expect(stderr).not.toMatch(/warning.*(helper|kiln_start)/);
  expect(stderr).toMatch(
    /no mesh "effects\/unlit" is loaded, only the material of that name\ncall stack:[\s\S]*\n\tmain\.c:3: in /,
  );
});

test("kiln shot draws the game after so many steps, and shows what it prints", async () => {
  const main = `${SQUARE["main.lua"]} square:set_velocity(1, 0, 0)
    kiln.after(0.5, function() print("half way") end)
    kiln.after(2, function() print("last words") error("gave up") end)`;
  const folder = folderOf({ ...SQUARE, "main.lua": main });
  const shoot = (steps: string) => cli("shot", folder, "--steps", steps, "--size", "80x40", "-o", output("shot.png"));
  expect((await succeeds(shoot("60"))).stderr).toMatch(/^half way$/m);
  expect((await shoot("200")).stderr).toMatch(/^last words\nkiln: main\.lua:\d+: gave up\nstack traceback:\n/m);
  const picture = new Picture(readFileSync(output("shot.png")));
  expect([picture.width, picture.height]).toEqual([80, 40]);
  expect(picture.at(60, 20)).toBeColor([255, 0, 0]);
  expect(picture.at(45, 20)).toBeColor([0, 0, 0]);
});

test("inspect refuses a damaged pack in one line", async () => {
  await succeeds(build(folderOf(SQUARE)));
  const cut = join(folderOf({ "cut.kiln": readFileSync(join(output(), "game.kiln")).subarray(0, 200) }), "cut.kiln");
  expect(await fails(cli("inspect", cut))).toContain("cut.kiln: it is damaged");
});

test("the corpus's images have their expected sizes and means", async () => {
  const corpus = join(ROOT, "../shared/corpus");
  test.skip(!existsSync(corpus), "the corpus, which is not part of the repository, is absent");
  for (const expected of JSON.parse(readFileSync(join(corpus, "expected.json"), "utf8")).images) {
    const actual = JSON.parse((await succeeds(cli("inspect", join(corpus, expected.file), "--json"))).stdout);
    expect([actual.width, actual.height], expected.file).toEqual([expected.width, expected.height]);
    for (const field of ["mean", "topLeftMean"])
      if (expected[field]) expect(actual[field], `${expected.file} ${field}`).toBeColor(expected[field]);
  }
});

test("a damaged font is named", async () => {
  const font = readFileSync(join(ROOT, "lib/assets/engine/fonts/default.ttf"));
  const build = (name: string, bytes: Buffer) => {
    const files = {
      "AssetsToBuild.lua": 'return { assets = { "main.lua", "own.ttf" } }',
      "main.lua": "",
      "own.ttf": bytes,
    };
    return cli("build", folderOf(files, name), "-o", test.info().outputPath(`${name}-site`), "--debug", "--no-poster");
  };
  expect((await succeeds(build("sound", font))).stderr).toBe("");
  expect(await fails(build("cut", font.subarray(0, font.length / 2)))).toMatch(/own\.ttf: .*cut short/);
  const spoilt = Buffer.from(font).fill(0, 9000, 9100);
  expect((await succeeds(build("spoilt", spoilt))).stderr).toMatch(/own\.ttf: its checksums are wrong/);
});
