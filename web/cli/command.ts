// What a command is, how its arguments are read, and its --help.
import { parseArgs } from "node:util";
import { table } from "./terminal.ts";

/** The command line itself is wrong. */
export class UsageError extends Error {}

export interface Option {
  help: string;
  /** The name of its value in the help. Without one it is a flag. */
  value?: string;
  short?: string;
}

export class Arguments {
  /** The one argument that is not an option. */
  readonly target: string | undefined;
  #values: Record<string, string | boolean | undefined>;

  constructor(target: string | undefined, values: Record<string, string | boolean | undefined>) {
    this.target = target;
    this.#values = values;
  }

  flag(name: string): boolean {
    return this.#values[name] === true;
  }

  text(name: string): string | undefined {
    return this.#values[name] as string | undefined;
  }

  required(name: string): string {
    const text = this.text(name);
    if (!text) throw new UsageError(`--${name} is missing`);
    return text;
  }

  number(name: string, fallback: number, low: number, high: number, kind: "whole" | "any" = "whole"): number {
    const text = this.text(name);
    if (text === undefined) return fallback;
    const number = text.trim() ? Number(text) : Number.NaN;
    if (number >= low && number <= high && (kind === "any" || Number.isInteger(number))) return number;
    throw new UsageError(
      `--${name} takes a ${kind === "whole" ? "whole " : ""}number from ${low} to ${high}, not "${text}"`,
    );
  }
}

export interface Command {
  /** What follows the command's name. */
  usage: string;
  summary: string;
  options: Record<string, Option>;
  run(args: Arguments): Promise<void>;
}

function help(name: string, { usage, summary, options }: Command): string {
  const rows = Object.entries(options).map(([long, { short, value, help }]) => [
    `  ${short ? `-${short}, ` : ""}--${long} ${value ?? ""}`,
    help,
  ]);
  return `Usage: kiln ${name} ${usage}\n\n${summary}\n\n${table(rows)}`;
}

function parse(command: Command, args: string[]): Arguments {
  const options = Object.entries({ ...command.options, help: { short: "h" } as Option }).map(
    ([name, { value, short }]) => [name, { type: value ? "string" : "boolean", ...(short && { short }) }],
  );
  let parsed: ReturnType<typeof parseArgs>;
  try {
    parsed = parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message.split(/\.\s/)[0]);
  }
  if (parsed.positionals.length > 1) throw new UsageError(`"${parsed.positionals[1]}" is one argument too many`);
  return new Arguments(parsed.positionals[0], parsed.values as Record<string, string | boolean>);
}

export async function runCommand(name: string, command: Command, args: string[]): Promise<void> {
  try {
    const parsed = parse(command, args);
    if (parsed.flag("help")) console.log(help(name, command));
    else await command.run(parsed);
  } catch (error) {
    if (error instanceof UsageError) error.message += `; usage: kiln ${name} ${command.usage}`;
    throw error;
  }
}
