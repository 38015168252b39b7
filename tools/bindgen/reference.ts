// Writes docs/api.md.
import type { Api, LuaFunction } from "./api.ts";
import type { CFunction, CType, Header } from "./headers.ts";
import { resultsOf } from "./luals.ts";
import type { Annotated, Prelude } from "./preludes.ts";

const PREAMBLE = `# API reference

Every function and type, for Lua and C. [Scripting](scripting.md) explains how values pass between the two: in Lua a
vector is loose numbers or one table, a descriptor is a table, an enumerator is a string, and \`?\` marks what may be
left out. This page is generated from the headers by \`./build.sh reference\`.`;

const oneLine = (text: string) => text.replaceAll("\n", " ");
const code = (text?: string) => (text ? `\`${text}\`` : "");
const declare = (type: string, name: string) => `${type}${type.endsWith("*") || !name ? "" : " "}${name}`;

function table(headings: string[], rows: string[][]): string[] {
  const line = (cells: string[]) => `| ${cells.map((cell) => oneLine(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length ? [[headings, headings.map(() => "---"), ...rows].map(line).join("\n")] : [];
}

function luaSignature(api: Api, f: LuaFunction): string {
  const parameters = f.parameters.slice(f.method ? 1 : 0).filter(({ form }) => form !== "out");
  const call = `(${parameters.map(({ name, optional }) => name + (optional ? "?" : "")).join(", ")})`;
  if (f.source.kind === "callback") return `function kiln.${f.path}${call}`;
  const results = resultsOf(api, f).map(([type, name]) => name ?? type.replaceAll("kiln.", ""));
  return `${f.method ? f.path.replace(".", ":") : `kiln.${f.path}`}${call}${results.length ? ` -> ${results.join(", ")}` : ""}`;
}

function functionRow(api: Api, source: CFunction): string[] {
  const lua = api.functions.find((f) => f.source === source);
  const parameters = source.parameters.map(({ type, name }) => declare(type, name)).join(", ") || "void";
  const c = code(`${declare(source.result, source.name)}(${parameters})`);
  return [code(lua && luaSignature(api, lua)), c, source.doc.text];
}

function typeBlocks(api: Api, source: CType): string[] {
  const lua = api.types.find(({ c }) => c === source.name);
  const rows = source.members.map(({ name, type, doc }) => {
    const inLua = lua?.members.find(({ c }) => c === name)?.name;
    if (source.kind === "enum") return [code(inLua && `"${inLua}"`), code(name), doc.text];
    return [code(lua?.lanes ? name : inLua), code(declare(type, name)), doc.text];
  });
  const members = lua?.kind === "handle" ? [] : table(["Lua", "C", "Meaning"], rows);
  return [`### ${code(source.name)}`, source.doc.text, ...members];
}

function headerBlocks(api: Api, { title, doc, declarations }: Header): string[] {
  const rows = declarations.flatMap((item) => ("members" in item ? [] : [functionRow(api, item)]));
  const types = declarations.flatMap((item) => ("members" in item ? typeBlocks(api, item) : []));
  return [`## ${title}`, doc.text, ...table(["Lua", "C", "What it does"], rows), ...types];
}

function annotatedRow({ comment, signature }: Annotated): string[] {
  const tagged = (tags: string) => comment.flatMap((line) => new RegExp(`^@(?:${tags}) (.*)`).exec(line)?.[1] ?? []);
  const returns = tagged("return").map((text) => `returns ${text}`);
  const details = [...tagged("param|field"), ...returns].map(code).join("<br>");
  return [
    code(signature ?? tagged("class|alias")[0]),
    details,
    comment.filter((line) => !line.startsWith("@")).join(" "),
  ];
}

function preludeBlocks({ name, title, intro, items }: Prelude): string[] {
  if (!items.length) return [];
  return [`## ${title ?? name} (Lua)`, intro, ...table(["Lua", "Types", "What it does"], items.map(annotatedRow))];
}

export function writeReference(api: Api, headers: Header[], preludes: Prelude[]): string {
  const blocks = [...headers.flatMap((header) => headerBlocks(api, header)), ...preludes.flatMap(preludeBlocks)];
  const anchor = (title: string) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const titles = blocks.filter((block) => block.startsWith("## ")).map((block) => block.slice(3));
  const contents = titles.map((title) => `[${title}](#${anchor(title)})`).join(" ·\n");
  return `${[PREAMBLE, contents, ...blocks].filter(Boolean).join("\n\n")}\n`;
}
