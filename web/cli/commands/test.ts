import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../atomic.ts";
import { buildGame } from "../bake/game.ts";
import { luaString, openProject, type Project } from "../bake/project.ts";
import { findBrowser } from "../browser/find.ts";
import { readSize, Stage, sizeOption } from "../browser/stage.ts";
import type { Command } from "../command.ts";
import { filesIn } from "../files.ts";
import { clearProgress, progress } from "../terminal.ts";
import { junit, type Result, resultText } from "../test/results.ts";
import { checkScreenshot } from "../test/screenshots.ts";
import { type Listed, listTests, runTest } from "../test/scripted.ts";

const DEFAULT_SIZE = "480x270";

interface Case extends Listed {
  run(): Promise<void>;
}

function findTests({ folder }: Project) {
  const files = filesIn(join(folder, "tests")).map((name) => `tests/${name}`);
  const misnamed = files.find((name) => /\.(test|spec)\.(lua|c)$|\..*_test\.lua$/i.test(name));
  if (misnamed) throw new Error(`${misnamed}: name a test like tests/NAME_test.lua, with no other dot`);
  const matching = (pattern: RegExp) => files.filter((name) => pattern.test(name));
  const found = { lua: matching(/_test\.lua$/i), c: matching(/_test\.(c|cpp)$/), replays: matching(/\.kilnreplay$/i) };
  if (Object.values(found).flat().length) return found;
  throw new Error(`${join(folder, "tests")} has no NAME_test.lua, NAME_test.c or NAME.kilnreplay`);
}

/** The module that the runtime looks for. */
function luaIndex(files: string[]): string {
  const loaders = files.map(
    (file) => `{ ${luaString(file)}, function() require ${luaString(file.slice(0, -4))} end },`,
  );
  return `return require("kiln.test").runner {\n${loaders.join("\n")}\n}\n`;
}

async function checkReplay(stage: Stage, path: string): Promise<void> {
  await stage.restart();
  const { matches, steps, stateHash } = await stage.replay(readFileSync(path));
  if (!matches)
    throw new Error(`after ${steps} steps the game's state, ${stateHash}, is not the one that was recorded`);
}

async function attempt(stage: Stage, { file, name, run }: Case): Promise<Result> {
  const start = performance.now();
  const failure = await run().then(
    () => undefined,
    (error: Error) => error.message,
  );
  const result = {
    file,
    name,
    failure,
    seconds: (performance.now() - start) / 1000,
    lines: (await stage.heard()).lines,
  };
  clearProgress();
  console.log(resultText(result));
  return result;
}

export const test: Command = {
  usage: "[DIR] [--filter TEXT] [--update] [--junit FILE]",
  summary: "Run the tests and replays in a game's tests folder, in a headless browser.",
  options: {
    filter: { value: "TEXT", help: "Run only those with this in their file's name or their own." },
    update: { help: "Accept new and changed screenshots." },
    junit: { value: "FILE", help: "Also write the results as JUnit XML." },
    size: sizeOption(DEFAULT_SIZE),
    seed: { value: "N", help: "For the game's random numbers. Default 1." },
  },

  async run(args) {
    const size = readSize(args, DEFAULT_SIZE);
    const seed = args.number("seed", 1, 0, 2 ** 32 - 1);
    const project = openProject(args.target);
    const { lua, c, replays } = findTests(project);
    findBrowser();
    if (lua.length) project.overlay.set("kiln/tests.lua", luaIndex(lua));
    const game = await buildGame(project, { debug: true, quick: true, cTests: c });
    const [stray] = game.sources.length ? lua : c;
    if (stray) throw new Error(`${stray}: tests are written in the game's own language`);

    progress("Starting the browser");
    const results = await Stage.with(game.files, size, seed, async (stage) => {
      const cases: Case[] = [];
      try {
        for (const [i, listed] of (lua.length + c.length ? await listTests(stage) : []).entries()) {
          const run = () =>
            runTest(stage, i + 1, (shot, picture) =>
              checkScreenshot(project.folder, shot, picture, args.flag("update")),
            );
          cases.push({ ...listed, run });
        }
      } catch (error) {
        return [
          await attempt(stage, {
            file: "tests",
            name: "the game and its tests load",
            run: () => Promise.reject(error),
          }),
        ];
      }
      for (const file of replays)
        cases.push({ file, name: "replay", run: () => checkReplay(stage, join(project.folder, file)) });
      const done: Result[] = [];
      for (const each of cases)
        if (`${each.file}: ${each.name}`.includes(args.text("filter") ?? "")) done.push(await attempt(stage, each));
      return done;
    });

    if (!results.length) throw new Error(args.text("filter") ? "no test matches --filter" : "the files define no test");
    const report = args.text("junit");
    if (report) writeAtomically(report, junit(game.title, results));
    const failed = results.filter(({ failure }) => failure !== undefined).length;
    console.log(`\n${results.length - failed} passed, ${failed} failed`);
    if (failed) process.exitCode = 1;
  },
};
