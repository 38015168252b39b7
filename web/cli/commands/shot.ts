import { writeAtomically } from "../atomic.ts";
import { buildGame } from "../bake/game.ts";
import { openProject } from "../bake/project.ts";
import { findBrowser } from "../browser/find.ts";
import { photograph, readSize, type Shot, sizeOption } from "../browser/stage.ts";
import { type Command, UsageError } from "../command.ts";
import { progress, say } from "../terminal.ts";

const DEFAULT_SIZE = "960x540";

export const shot: Command = {
  usage: "[DIR|MODEL] [--steps N] -o FILE.png",
  summary: "Take a picture of a game or a model, in a headless browser.",
  options: {
    output: { short: "o", value: "FILE.png", help: "The picture to write." },
    steps: { value: "N", help: "Simulation steps to run first. Default 0." },
    size: sizeOption(DEFAULT_SIZE),
    seed: { value: "N", help: "For the game's random numbers. Default 1." },
  },

  async run(args) {
    const output = args.required("output");
    if (!/\.png$/i.test(output)) throw new UsageError(`the picture is a PNG, so "${output}" must end in .png`);
    const steps = args.number("steps", 0, 0, 10_000_000);
    const seed = args.number("seed", 1, 0, 2 ** 32 - 1);
    const size = readSize(args, DEFAULT_SIZE);
    const project = openProject(args.target);
    findBrowser();
    const { files, sources } = await buildGame(project, { debug: false, quick: true });
    progress("Drawing", true);
    const wanted: Shot = { size, seed, steps, type: "image/png" };
    const picture = await photograph(files, { ...wanted, print: say }).catch(async (error) => {
      // Only a debug build of a C game can tell where it failed.
      if (sources.length) await photograph((await buildGame(project, { debug: true, quick: true })).files, wanted);
      throw error;
    });
    writeAtomically(output, picture);
    say(`Wrote ${output}`);
  },
};
