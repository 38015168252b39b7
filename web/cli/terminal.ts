// Messages and progress go to standard error, so that standard output holds only a command's result.
import { writeSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

const QUIET_MS = 400;
const LOG_INTERVAL_MS = 2000;

let lastShown = 0;
let hasProgressLine = false;

// Written directly, since the baker does not yield to the event loop while it works.
function write(text: string): void {
  try {
    writeSync(process.stderr.fd, text);
  } catch {
    process.stderr.write(text);
  }
}

export function clearProgress(): void {
  if (hasProgressLine) write("\r\x1b[K");
  hasProgressLine = false;
}

/** A game's or a file's text cannot steer the terminal. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "?");

export function say(text: string): void {
  clearProgress();
  write(`${printable(text)}\n`);
}

/** One line that rewrites itself on a terminal, and an occasional one in a log. Quick commands show none. */
export function progress(text: string, isSlow = false): void {
  const now = performance.now();
  const interval = process.stderr.isTTY ? 50 : LOG_INTERVAL_MS;
  if (!isSlow && (now < QUIET_MS || (lastShown && now - lastShown < interval))) return;
  lastShown = now;
  hasProgressLine = !!process.stderr.isTTY;
  write(
    hasProgressLine
      ? `\r\x1b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`
      : `${printable(text)}\n`,
  );
}

/** One line, with the file first if the system names one. A call stack keeps its own lines. */
export function errorText(error: unknown): string {
  const { message = String(error), errno, path, dest } = error as NodeJS.ErrnoException & { dest?: string };
  const cause = errno && getSystemErrorMap().get(errno)?.[1];
  const [summary, ...traceback] = message.trim().split(/(?=\n(?:stack traceback|call stack):)/);
  return cause && path ? `${dest ?? path}: ${cause}` : summary.replace(/\s*\n\s*/g, " ") + traceback.join("");
}

/** Columns that line up. Those listed in `right` are aligned to the right. */
export function table(rows: string[][], right: number[] = []): string {
  const widths: number[] = [];
  for (const row of rows) for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  const pad = (cell: string, i: number) => (right.includes(i) ? cell.padStart(widths[i]) : cell.padEnd(widths[i]));
  return rows.map((row) => printable(row.map(pad).join("  ").trimEnd())).join("\n");
}

export function sizeText(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1000).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;
}
