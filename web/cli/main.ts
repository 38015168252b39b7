#!/usr/bin/env node
// The `kiln` command. Commands import their heavy packages only when they run, so that it starts quickly.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, runCommand, UsageError } from "./command.ts";
import { build } from "./commands/build.ts";
import { dev } from "./commands/dev.ts";
import { importModel } from "./commands/import.ts";
import { inspect } from "./commands/inspect.ts";
import { create } from "./commands/new.ts";
import { shot } from "./commands/shot.ts";
import { test } from "./commands/test.ts";
import { LIB } from "./files.ts";
import { errorText, say, table } from "./terminal.ts";

const COMMANDS: Record<string, Command> = {
  new: create,
  dev,
  build,
  test,
  shot,
  import: importModel,
  inspect,
};

function overview(): string {
  const rows = Object.entries(COMMANDS).map(([name, { summary }]) => [`  ${name}`, summary]);
  return `Usage: kiln COMMAND [ARGUMENTS]\n\n${table(rows)}\n\n\`kiln COMMAND --help\` says more. \`kiln --version\` gives the version.`;
}

async function main([name, ...rest]: string[]): Promise<void> {
  if (name === "help" && rest.length) return main([rest[0], "--help"]);
  if (name === undefined || ["help", "--help", "-h"].includes(name)) return console.log(overview());
  if (name === "--version" || name === "-v")
    return console.log(JSON.parse(readFileSync(join(LIB, "../package.json"), "utf8")).version);
  if (!Object.hasOwn(COMMANDS, name))
    throw new UsageError(`there is no command "${name}"; the commands are ${Object.keys(COMMANDS).join(", ")}`);
  await runCommand(name, COMMANDS[name], rest);
}

// As in `kiln inspect game.kiln | head`.
process.stdout.on("error", () => process.exit());

await main(process.argv.slice(2)).catch((error) => {
  say(`kiln: ${process.env.KILN_TRACE ? error.stack : errorText(error)}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
