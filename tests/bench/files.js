// Writes the files of a generated project.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

function lua(value) {
  if (typeof value !== "object") return JSON.stringify(value);
  const fields = Array.isArray(value) ? value.map(lua) : Object.entries(value).map(([k, v]) => `${k} = ${lua(v)}`);
  return `{ ${fields.join(", ")} }`;
}

/** By path: text, bytes, or any other value for a Lua file to return. */
export function writeFiles(folder, files) {
  for (const [path, value] of Object.entries(files)) {
    const isRaw = typeof value === "string" || value instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isRaw ? value : `return ${lua(value)}\n`);
  }
}
