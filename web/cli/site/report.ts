// What a build weighs.
import { gzipSync } from "node:zlib";
import type { Files, Game } from "../bake/game.ts";
import { sizeText, table } from "../terminal.ts";

const LARGEST_SHOWN = 5;

export function sizeReport(game: Game, files: Files): string {
  const deferred = game.packs.slice(1).map(({ file }) => file);
  const rows = [["", "size", "gzip", ""]];
  let first = 0;
  for (const [name, bytes] of [...files].reverse()) {
    const zipped = /\.(kiln|jpg)$/.test(name) ? bytes.length : gzipSync(bytes).length;
    const comesLater = deferred.includes(name) || name.endsWith(".map");
    first += comesLater ? 0 : zipped;
    rows.push([`  ${name}`, sizeText(bytes.length), sizeText(zipped), comesLater ? "later" : ""]);
  }
  rows.push(["  download to start", "", sizeText(first)]);
  const largest = game.packs
    .flatMap(({ entries }) => entries)
    .sort((a, b) => b.size - a.size)
    .slice(0, LARGEST_SHOWN);
  const assets = largest.map(({ name, kind, size }) => [`  ${name}`, sizeText(size), kind]);
  return `${table(rows, [1, 2])}\n\nLargest assets, unzipped:\n${table(assets, [1])}`;
}
