// Prints results as Markdown tables.
import { verdicts } from "./targets.js";

const FRAME = ["cpuMs", "p99Ms", "frameMs", "threadMs", "drawCalls", "glCalls", "primitives", "unlikeThree"];
const COLUMNS = {
  pile: ["cpuMs", "medianMs", "p99Ms", "last100Ms", "lowest", "meanHeight", "highest"],
  games: ["cpuMs", "medianMs", "p99Ms", "drawCalls", "glCalls", "memoryBytes"],
  size: ["rawBytes", "gzipBytes", "brotliBytes"],
  start: ["startMs", "blockingMs", "memoryBytes"],
  scale: ["scale", "cpuMs", "p99Ms", "drawCalls", "primitives", "objects", "heapBytes", "memoryBytes"],
  width: ["size", "usualMs", "tenfoldMs", "ratio", "inProportion", "glCalls", "tenfoldGlCalls", "peakMB", "tenfoldMB"],
};

function cell(value) {
  if (typeof value === "boolean") return value ? "yes" : "NO";
  if (typeof value !== "number") return value ?? "";
  return Number.isInteger(value) || value >= 1000 ? Math.round(value).toLocaleString("en") : value.toPrecision(3);
}

function table(rows, fields) {
  const names = ["scene", "engine", ...fields];
  const lines = [names, ...rows.map((row) => names.map((name) => cell(row[name])))];
  const widths = names.map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  const numeric = names.map((name) => rows.some((row) => typeof row[name] === "number"));
  const rule = widths.map((width, i) => "-".repeat(width - 1) + (numeric[i] ? ":" : "-"));
  const pad = (text, i) => (numeric[i] ? text.padStart(widths[i]) : text.padEnd(widths[i]));
  return [names, rule, ...lines.slice(1)].map((line) => `| ${line.map(pad).join(" | ")} |\n`).join("");
}

export function report(part, rows) {
  const checks = verdicts(rows);
  const targets = checks.length
    ? `\n${table(checks, [...(part === "scale" ? ["scale"] : []), "figure", "value", "target", "met"])}`
    : "";
  return `## ${part}\n\n${table(rows, COLUMNS[part] ?? FRAME)}${targets}`;
}
