// Writes the definitions that give an editor with LuaLS completion, hover text and type checks.
import { type Api, isKeyword, isVerdict, type LuaFunction, loaderOf, type Member, splats, type Type } from "./api.ts";
import type { Prelude } from "./preludes.ts";

const PREAMBLE = `---@meta kiln

kiln = {}

---@alias kiln.vec2_table [number, number] | { x: number, y: number }
---@alias kiln.vec3_table [number, number, number] | { x: number, y: number, z: number }
---A quaternion, or yaw, pitch and roll.
---@alias kiln.quat_table number[] | { x: number, y: number, z: number, w: number }
---Red, green, blue and perhaps alpha from 0 to 1, or "#rrggbb".
---@alias kiln.color_table number[] | { r: number, g: number, b: number, a?: number } | string`;

const comment = (text: string) => (text ? text.split("\n").map((line) => `---${line}`) : []);
const oneLine = (text: string) => text.replaceAll("\n", " ");

function typeName(type: Type): string {
  if (type.kind === "vector") return `kiln.${type.name}_table`;
  return ["handle", "enum", "struct"].includes(type.kind) ? `kiln.${type.name}` : type.name;
}

function memberType(api: Api, member: Member, incoming: boolean): string {
  const names = [typeName(member.type)];
  if (incoming && loaderOf(api, member.type)) names.push("string");
  if (splats(member)) names.push("number");
  if (member.form === "pointer" && incoming) names.push("boolean");
  if (member.form !== "list" && member.form !== "out") return names.join("|");
  return names.length > 1 ? `(${names.join("|")})[]` : `${names[0]}[]`;
}

type Parameter = { name: string; type: string; optional: boolean };

/** With `loose`, each vector is spread into its numbers. */
function parametersOf(api: Api, f: LuaFunction, loose: boolean): Parameter[] {
  const members = f.parameters.slice(f.method ? 1 : 0).filter(({ form }) => form !== "out");
  const spreads = ({ type, form }: Member) => loose && type.kind === "vector" && form === "value";
  return members.flatMap((member) => {
    const { name, type, optional } = member;
    const incoming = f.source.kind === "function";
    if (!spreads(member))
      return { name: isKeyword(name) ? `${name}_` : name, type: memberType(api, member, incoming), optional };
    const prefix = members.filter(spreads).length > 1 ? `${name}_` : "";
    return [...(type.lanes ?? "")].map((lane) => ({
      name: prefix + lane,
      type: "number",
      optional: optional || lane === "a",
    }));
  });
}

/** Each result's type, and its name if it has one. */
export function resultsOf(api: Api, { parameters, result }: LuaFunction): [string, string?][] {
  const last = parameters.at(-1);
  if (last?.form === "out") return [[memberType(api, last, false)]];
  if (result.lanes) return [...result.lanes].map((lane) => ["number", lane]);
  return result.kind === "void" ? [] : [[typeName(result) + (isVerdict(result.members[0]) ? "?" : "")]];
}

function functionLines(api: Api, f: LuaFunction): string[] {
  const [loose, packed] = [true, false].map((spread) => parametersOf(api, f, spread));
  const results = resultsOf(api, f);
  const lines = comment(f.source.doc.text);
  const typed = (list: Parameter[]) => list.map((p) => `${p.name}${p.optional ? "?" : ""}: ${p.type}`);
  if (f.source.kind === "callback") {
    return [...lines, `---@type fun(${typed(loose).join(", ")})?`, `kiln.${f.path} = nil`];
  }
  const overload = (parameters: string[]) => {
    const self = f.method ? [`self: ${typeName(f.parameters[0].type)}`] : [];
    const returns = results.length ? `: ${results.map(([type]) => type).join(", ")}` : "";
    lines.push(`---@overload fun(${[...self, ...parameters].join(", ")})${returns}`);
  };
  lines.push(...loose.map((p) => `---@param ${p.name}${p.optional ? "?" : ""} ${p.type}`));
  lines.push(...results.map((result) => `---@return ${result.join(" ")}`));
  if (loose.length !== packed.length) overload(typed(packed));
  const last = f.parameters.at(-1);
  if (last?.form === "list") overload([...typed(packed.slice(0, -1)), `...: ${typeName(last.type)}|string`]);
  const name = f.method ? f.path.replace(/\.(\w+)$/, ":$1") : f.path;
  return [...lines, `function kiln.${name}(${loose.map((p) => p.name).join(", ")}) end`];
}

function typeLines(api: Api, type: Type): string[] {
  const lines = comment(type.doc);
  if (type.kind === "handle") return [...lines, `---@class ${typeName(type)}`, `kiln.${type.name} = {}`];
  if (type.kind === "enum") {
    const values = type.members.map(({ name, doc }) => `---| "${name}"${doc && ` # ${oneLine(doc)}`}`);
    return [...lines, `---@alias ${typeName(type)}`, ...values];
  }
  const incoming = type.name.endsWith("_desc");
  const fields = type.members.map((member) =>
    `---@field ${member.name}${incoming ? "?" : ""} ${memberType(api, member, incoming)} ${oneLine(member.doc)}`.trim(),
  );
  return [...lines, `---@class (exact) ${typeName(type)}`, ...fields];
}

export function writeDefinitions(api: Api, preludes: Prelude[]): string {
  const types = api.types.filter(({ kind }) => ["handle", "enum", "struct"].includes(kind));
  const items = preludes.flatMap((prelude) => prelude.items);
  const paths = [...api.functions.map(({ path }) => `kiln.${path}`), ...items.map(({ signature }) => signature ?? "")];
  const modules = new Set(paths.map((path) => /^(kiln\.\w+)[.:]/.exec(path)?.[1] ?? ""));
  for (const name of ["", ...types.filter(({ kind }) => kind === "handle").map(typeName)]) modules.delete(name);
  const blocks = [
    [PREAMBLE],
    [...modules].map((name) => `${name} = {}`),
    ...types.map((type) => typeLines(api, type)),
    ...api.functions.map((f) => functionLines(api, f)),
    ...items.map((item) => {
      const lines = comment(item.comment.join("\n"));
      const name = /@class (?:\(exact\) )?(?:kiln\.)?(\w+)/.exec(item.comment.join())?.[1]?.toLowerCase();
      const owner = paths.find((path) => path.toLowerCase().startsWith(`${name}:`))?.split(":")[0];
      if (item.signature) return [...lines, `function ${item.signature} end`];
      return owner ? [...lines, `local ${owner} = {}`] : lines;
    }),
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
