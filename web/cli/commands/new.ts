import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { luaString } from "../bake/project.ts";
import { type Command, UsageError } from "../command.ts";
import { filesIn, LIB } from "../files.ts";
import { clearProgress, printable, progress } from "../terminal.ts";

const PACKAGE = dirname(LIB);
const TARBALL = "vendor/kiln-engine.tgz";

/** This very package, so that the game builds anywhere with no registry holding Kiln. */
async function packOwnPackage(): Promise<Buffer> {
  const { create } = await import("tar");
  const { files } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const present = ["package.json", "LICENSE", ...files].filter((name) =>
    lstatSync(join(PACKAGE, name), { throwIfNoEntry: false }),
  );
  return buffer(create({ cwd: PACKAGE, prefix: "package", gzip: true, portable: true, follow: true }, present));
}

/** npm leaves dot files out of a package, so templates spell them "dot-". */
function templateFiles(language: string, title: string): Map<string, string | Buffer> {
  const files = new Map<string, string | Buffer>();
  for (const part of ["common", language]) {
    const folder = join(LIB, "assets/templates", part);
    for (const name of filesIn(folder)) {
      const text = readFileSync(join(folder, name), "utf8");
      files.set(
        name.replace(/^dot-/, "."),
        text.replace('"Gem Run"', () => luaString(title)),
      );
    }
  }
  const scripts = { dev: "kiln dev", test: "kiln test", build: "kiln build -o dist" };
  const manifest = { private: true, scripts, devDependencies: { "kiln-engine": `file:${TARBALL}` } };
  return files.set("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
}

export const create: Command = {
  usage: "DIR [--c]",
  summary: "Start a game: a small playable one, with a test and a GitHub Pages workflow.",
  options: { c: { help: "Write it in C, which needs Emscripten, and not in Lua." } },

  async run(args) {
    const folder = args.target;
    if (!folder) throw new UsageError("DIR is missing");
    const files = templateFiles(args.flag("c") ? "c" : "lua", basename(resolve(folder)));
    // A main file of the other language would make two games in one folder.
    for (const name of [...files.keys(), TARBALL, "main.lua", "main.c"])
      if (lstatSync(join(folder, name), { throwIfNoEntry: false }))
        throw new Error(`${join(folder, name)} is already there, so nothing was written`);
    progress("Packing a copy of Kiln for the game", true);
    files.set(TARBALL, await packOwnPackage());
    for (const [name, contents] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), contents, { flag: "wx" });
    }
    clearProgress();
    console.log(printable(`Made a game in ${folder}. In that folder, run:\n\n  npm install\n  npm run dev`));
  },
};
