import { basename, resolve } from "node:path";
import { buildGame } from "../bake/game.ts";
import { openProject } from "../bake/project.ts";
import type { Command } from "../command.ts";
import { writeFolder, writePage } from "../site/output.ts";
import { folderPage, folderScript, POSTER, singleFilePage, snippet } from "../site/page.ts";
import { takePoster } from "../site/poster.ts";
import { sizeReport } from "../site/report.ts";
import { clearProgress, printable } from "../terminal.ts";

export const build: Command = {
  usage: "[DIR|MODEL] -o OUT [--single-file] [--debug] [--no-poster]",
  summary: "Bake a game, or a viewer for a model, into a folder for any static host.",
  options: {
    output: { short: "o", value: "OUT", help: "The folder to write. Files that are not Kiln's are left alone." },
    "single-file": { help: "Write one HTML file that runs from anywhere: OUT/index.html, or OUT if it ends in .html." },
    debug: { help: "Use the runtime with checks and names, and keep shaders readable." },
    "no-poster": { help: "Do not start a browser to take the picture that is shown before play." },
    verbose: { help: "Name each asset that had to be baked." },
  },

  async run(args) {
    const output = args.required("output");
    const game = await buildGame(openProject(args.target), { debug: args.flag("debug") });
    const poster = args.flag("no-poster") ? undefined : await takePoster(game);
    if (poster) game.files.set(POSTER, poster);

    const isSingle = args.flag("single-file");
    if (!isSingle) game.files.set("kiln.js", folderScript(game));
    const html = isSingle ? singleFilePage(game) : folderPage(game);
    const isNamed = isSingle && /\.html?$/i.test(output);
    const files = new Map(isSingle ? [] : game.files).set(isNamed ? basename(output) : "index.html", html);
    if (isNamed) writePage(output, html);
    else writeFolder(output, files);

    clearProgress();
    if (args.flag("verbose")) for (const name of game.built) console.log(printable(`baked ${name}`));
    console.log(printable(`Built ${game.title} in ${output} (${game.built.length} baked, the rest cached)`));
    console.log(sizeReport(game, files));
    if (!isSingle)
      console.log(
        printable(`\nTo embed it in a page beside that folder:\n${snippet(game, basename(resolve(output)))}`),
      );
  },
};
