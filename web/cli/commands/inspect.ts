import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Baker, type Entry } from "../bake/baker.ts";
import { loneFile } from "../bake/project.ts";
import { type Command, UsageError } from "../command.ts";
import { clearProgress, say, sizeText, table } from "../terminal.ts";

/** PACK_MAX_BYTES in src/pack/formats.h. */
const MAX_PACK_BYTES = 256 << 20;
/** Shader text is only for --json. */
const LONG_FIELDS = ["programs", "files"];

function unzip(path: string): Uint8Array {
  const zipped = readFileSync(path);
  try {
    return gunzipSync(zipped, { maxOutputLength: MAX_PACK_BYTES });
  } catch (error) {
    const cause =
      error instanceof RangeError ? "it unpacks to more than 256 MB" : "it is damaged, or is not a Kiln pack";
    throw new Error(`${path}: ${cause}`);
  }
}

function plain(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(plain).join(", ")}]`;
  if (typeof value === "number") return `${Number(value.toFixed(4))}`;
  return value && typeof value === "object" ? `{ ${fieldsOf(value).join(", ")} }` : `${value ?? "none"}`;
}

const fieldsOf = (fields: object) =>
  Object.entries(fields).map(([key, value]) => `${key} ${LONG_FIELDS.includes(key) ? "(see --json)" : plain(value)}`);

export const inspect: Command = {
  usage: "FILE [--json] [--clip N --time S]",
  summary: "List what is in a pack, or describe a model, image or other asset as it is once baked.",
  options: {
    json: { help: "Print JSON." },
    clip: { value: "N", help: "Pose a model with this clip, counting from 0." },
    time: { value: "S", help: "Seconds into the clip." },
  },

  async run(args) {
    const path = args.target;
    if (!path) throw new UsageError("FILE is missing");
    const clip = args.number("clip", -1, 0, 65535);
    const time = args.number("time", 0, 0, 1e6, "any");
    if (clip < 0 && args.text("time") !== undefined) throw new UsageError("--time needs --clip");
    const project = loneFile(path);
    const file = project.file as string;
    const baker = await Baker.start(project);

    if (/\.kiln$/i.test(path)) {
      const bytes = unzip(path);
      const { entries } = baker.call<{ entries: Entry[] }>("baker_inspect_pack", file, bytes, bytes.length);
      const rows = entries.map(({ name, kind, size, ...rest }) => [
        kind,
        name,
        sizeText(size),
        fieldsOf(rest).join(", "),
      ]);
      return console.log(args.flag("json") ? JSON.stringify({ size: bytes.length, entries }) : table(rows, [2]));
    }
    for (const warning of baker.build(false, file).warnings) say(`warning: ${warning}`);
    baker.pack("");
    const fields = baker.call<object>("baker_inspect_source", file, clip, time);
    clearProgress();
    console.log(args.flag("json") ? JSON.stringify(fields) : table(fieldsOf(fields).map((line) => [line])));
  },
};
