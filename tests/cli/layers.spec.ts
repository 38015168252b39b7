import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "@playwright/test";

const folderOf = (path: string) => path.split("/", 2).join("/");

test("each folder uses only those above it in docs/architecture.md", () => {
  const rows = readFileSync("docs/architecture.md", "utf8").match(/^\| `(src|web)\/.*? \|/gm) ?? [];
  const order: string[] = rows.join().match(/(src|web)\/[\w.]+/g) ?? [];
  const files = execFileSync("git", ["ls-files", "src", "web"], { encoding: "utf8" }).trim().split("\n");
  expect([...new Set(files.map(folderOf))].sort()).toEqual([...order].sort());

  const upward = files.flatMap((file) => {
    const text = readFileSync(file, "utf8");
    const used = [
      ...[...text.matchAll(/^#include "(\w+\/.+)"/gm)].map(([, path]) => `src/${path}`),
      ...[...text.matchAll(/ from "(\.\..+)"/g)].map(([, path]) => posix.join(file, "..", path)),
    ];
    return used
      .filter((path) => order.indexOf(folderOf(path)) > order.indexOf(folderOf(file)))
      .map((path) => `${file} uses ${path}`);
  });
  expect(upward).toEqual([]);
});
