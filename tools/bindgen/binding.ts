// Writes the tables that src/script/tables.h declares.
import { type Api, isVerdict, type LuaFunction, loaderOf, type Member, splats, type Type } from "./api.ts";
import type { Prelude } from "./preludes.ts";

const PREAMBLE = `// Written by tools/bindgen.
#include "kiln.h"
#include "script/script.h"
#include "script/tables.h"
`;

const KINDS: Partial<Record<Type["kind"], string>> = {
  handle: "KIND_HANDLE",
  enum: "KIND_ENUM",
  struct: "KIND_STRUCT",
};
const FORMS = { value: [], pointer: ["MEMBER_POINTER"], list: ["MEMBER_LIST"], out: ["MEMBER_OUT"] };

const list = (items: string[]) => `{\n${items.map((item) => `    ${item},\n`).join("")}}`;
const callable = (api: Api) => api.functions.filter(({ source }) => source.kind === "function");

/** The call of a function of this signature, from and into an array of ApiSlot. */
function thunkBody({ source, parameters, result }: LuaFunction): string {
  const place = (type: Type, slot: number) =>
    `*(${type.c} *)${type.kind === "struct" ? `slots[${slot}].list.items` : `&slots[${slot}]`}`;
  const values = parameters.map(({ form, type }, i) => {
    if (form === "value") return place(type, i + 1);
    return `slots[${i + 1}].list.items${form === "pointer" ? "" : `, slots[${i + 1}].list.count`}`;
  });
  const types = source.parameters.map(({ type }) => type).join(", ") || "void";
  const call = `((${source.result} (*)(${types}))function)(${values.join(", ")});`;
  return result.kind === "void" ? `(void)slots;\n    ${call}` : `${place(result, 0)} = ${call}`;
}

function callbackDefinition({ source, parameters }: LuaFunction, number: number): string {
  const declared = source.parameters.map(({ type, name }) => `${type} ${name}`).join(", ") || "void";
  const values = parameters.map(({ c, form }) => (form === "list" ? `&(ApiList){(void *)${c}, ${c}_count}` : `&${c}`));
  return `void ${source.name}(${declared}) {
    ${source.name === "kiln_start" ? "script_start();\n    " : ""}script_callback(${number}, (const void *[]){${[...values, "NULL"].join(", ")}});
}`;
}

function preludeLiteral({ name, code }: Prelude): string {
  const lines = code.split("\n").map((line) => JSON.stringify(`${line}\n`).replaceAll("??", "?\\?"));
  return `"=kiln/${name}\\0"\n    ${lines.join("\n    ")} "\\0"`;
}

function reachableTypes(functions: LuaFunction[]): Set<Type> {
  const types = new Set(functions.flatMap(({ parameters, result }) => [result, ...parameters.map(({ type }) => type)]));
  for (const { members } of types) for (const { type } of members) types.add(type);
  return types;
}

/** Of a function whose feature is `omitted`, only enough is left to name it in an error. */
export function writeBinding(api: Api, modules: string[], preludes: Prelude[], omitted: string[]): string {
  const isBound = ({ source, feature = "" }: LuaFunction) => source.kind === "callback" || !omitted.includes(feature);
  const usedTypes = reachableTypes(api.functions.filter(isBound));
  const callbacks = api.functions.filter(({ source }) => source.kind === "callback");
  const functions = callable(api);
  const thunks = [...new Set(functions.filter(isBound).map(thunkBody))];
  const entries: string[] = [];
  const names: string[] = [];

  const add = (name: string, type: string | number, flags: string | number, value: string | number) => {
    names.push(`"${name}\\0"`);
    entries.push(`{${type}, ${flags}, ${value}} /* ${name} */`);
  };
  const addMember = (member: Member, value: string | number, ...extra: (string | false)[]) => {
    const flags = [...FORMS[member.form], member.index && "MEMBER_INDEX", splats(member) && "MEMBER_SPLAT", ...extra];
    add(member.name, api.types.indexOf(member.type), flags.filter(Boolean).join(" | ") || 0, value);
  };

  for (const type of api.types) {
    const loader = loaderOf(api, type);
    const size = type.kind === "void" ? 0 : `sizeof(${type.c})`;
    const value = type.kind === "handle" ? (loader ? functions.indexOf(loader) + 1 : 0) : size;
    const members = usedTypes.has(type) ? type.members : [];
    add(type.name, KINDS[type.kind] ?? "KIND_BUILT_IN", members.length, value);
    members.forEach((member, i) => {
      if (type.kind === "enum") addMember(member, member.c);
      else addMember(member, `offsetof(${type.c}, ${member.c})`, i === 0 && isVerdict(member) && "MEMBER_VERDICT");
    });
  }
  for (const f of [...callbacks, ...functions]) {
    const parameters = isBound(f) ? f.parameters : f.parameters.slice(0, Number(f.method));
    const [result, thunk] = isBound(f) ? [api.types.indexOf(f.result), thunks.indexOf(thunkBody(f))] : [0, 0];
    add(f.path, result, parameters.length, Math.max(0, thunk));
    parameters.forEach((parameter, i) => {
      addMember(parameter, 0, parameter.optional && "MEMBER_OPTIONAL", i === 0 && f.method && "MEMBER_SELF");
    });
  }

  return `${PREAMBLE}
const ApiCounts api_counts = {${api.types.length}, ${callbacks.length}, ${functions.length}};
const ApiEntry api_entries[] = ${list(entries)};
const char api_name_text[] =\n    ${names.join("\n    ")};
const char *api_names[${entries.length}];
ApiHead api_heads[${api.types.length + callbacks.length + functions.length}];

const ApiFunction api_functions[] = ${list(functions.map((f) => (isBound(f) ? `(ApiFunction)${f.source.name}` : "NULL")))};
const char *const api_features[] = ${list(functions.map(({ feature }) => (feature ? `"${feature}"` : "NULL")))};

${thunks.map((body, i) => `static void thunk${i}(ApiFunction function, ApiSlot *slots) {\n    ${body}\n}\n`).join("\n")}
const ApiThunk api_thunks[] = ${list(thunks.map((_, i) => `thunk${i}`))};

${callbacks.map(callbackDefinition).join("\n\n")}

${modules.map((name) => `void ${name}(lua_State *L);\n`).join("")}
void api_open_modules(lua_State *L) {
${modules.map((name) => `    ${name}(L);\n`).join("")}}

const char api_preludes[] =\n    ${preludes.map(preludeLiteral).join("\n    ")};
`;
}
