// What the C declarations mean in Lua. docs/scripting.md lists the conventions.
import type { CFunction, CType, Header, Variable } from "./headers.ts";
import { type Doc, type Place, SourceError } from "./source.ts";

export interface Type {
  kind: "void" | "bool" | "int" | "uint" | "float" | "double" | "string" | "vector" | "handle" | "enum" | "struct";
  c: string;
  /** Without `kiln_`. */
  name: string;
  doc: string;
  /** A vector's components. */
  lanes?: string;
  members: Member[];
}

/** A parameter, a field or an enumerator. */
export interface Member {
  name: string;
  c: string;
  type: Type;
  doc: string;
  form: "value" | "pointer" | "list" | "out";
  optional: boolean;
  index: boolean;
}

export interface LuaFunction {
  source: CFunction;
  /** Without `kiln.`. */
  path: string;
  method: boolean;
  /** The feature without which a runtime may lack it. */
  feature?: string;
  parameters: Member[];
  result: Type;
}

export interface Api {
  types: Type[];
  functions: LuaFunction[];
}

const builtin = (kind: Type["kind"], c: string, name: string, lanes?: string): Type => {
  return { kind, c, name, lanes, doc: "", members: [] };
};

// In the order of ApiType in src/script/tables.h.
const builtins = [
  builtin("void", "void", "nil"),
  builtin("bool", "bool", "boolean"),
  builtin("int", "int32_t", "integer"),
  builtin("uint", "uint32_t", "integer"),
  builtin("double", "double", "number"),
  builtin("string", "const char *", "string"),
  builtin("string", "kiln_json", "any"),
  builtin("float", "float", "number"),
  builtin("vector", "kiln_vec2", "vec2", "xy"),
  builtin("vector", "kiln_vec3", "vec3", "xyz"),
  builtin("vector", "kiln_quat", "quat", "xyzw"),
  builtin("vector", "kiln_color", "color", "rgba"),
];

const MAX_PARAMETERS = 12;

export const isKeyword = (name: string) =>
  /^(and|elseif|end|function|in|local|nil|not|or|repeat|then|until)$/.test(name);
export const splats = (member: Member) => member.type.kind === "vector" && /(scale|size)$/.test(member.name);
export const isVerdict = (member?: Member) => member?.type.kind === "bool" && /^(hit|found)$/.test(member.name);

export function loaderOf(api: Api, type: Type): LuaFunction | undefined {
  return api.functions.find(({ source, parameters, result }) => {
    return (
      source.name === `${type.c}_load` && result === type && parameters.map((p) => p.type.kind).join() === "string"
    );
  });
}

const isHandle = (type: CType) =>
  type.members.map((member) => `${member.type} ${member.name}`).join() === "uint32_t id";

function enumerators(source: CType): Member[] {
  const visible = source.members.filter(({ name, doc }) => doc.lua !== "none" && !name.endsWith("_COUNT"));
  let prefix = `${source.name.toUpperCase()}_`;
  while (prefix && !visible.every(({ name }) => name.startsWith(prefix))) prefix = prefix.replace(/[^_]*_$/, "");
  const shared = visible[0]?.name.slice(prefix.length).match(/^[^_]+_/)?.[0];
  if (prefix === "KILN_" && shared && visible.every(({ name }) => name.startsWith(prefix + shared))) prefix += shared;
  return visible.map(({ name, doc }) => ({
    name: doc.lua ?? name.slice(prefix.length).toLowerCase(),
    c: name,
    type: builtins[0],
    doc: doc.text,
    form: "value",
    optional: false,
    index: false,
  }));
}

class Resolver {
  readonly types = [...builtins];
  private readonly declared = new Map<string, CType>();
  private readonly unfinished = new Set<Type>();

  constructor(headers: Header[]) {
    for (const declaration of headers.flatMap((header) => header.declarations)) {
      if ("members" in declaration) this.declared.set(declaration.name, declaration);
    }
    this.type("kiln_object", { file: headers[0].file, line: 1 });
  }

  type(c: string, place: Place): Type {
    const known = this.types.find((type) => type.c === c);
    if (known && this.unfinished.has(known)) throw new SourceError(place, `${c} contains itself`);
    if (known) return known;
    const source = this.declared.get(c);
    if (!source || source.kind === "alias")
      throw new SourceError(place, `Lua cannot take the type \`${c}\`; change it, or add /// @lua none`);
    const kind = isHandle(source) ? "handle" : source.kind;
    const type: Type = { kind, c, name: c.replace(/^kiln_/, ""), doc: source.doc.text, members: [] };
    this.types.push(type);
    this.unfinished.add(type);
    if (kind === "enum") type.members = enumerators(source);
    if (kind === "struct") type.members = this.members(source.members.filter(({ doc }) => doc.lua !== "none"));
    this.unfinished.delete(type);
    const keyword = kind === "struct" && type.members.find(({ name }) => isKeyword(name));
    if (keyword) throw new SourceError(source.place, `the field \`${keyword.name}\` is a keyword in Lua`);
    if (type.members.length > 255 || this.types.length > 255) throw new SourceError(source.place, "too many to bind");
    return type;
  }

  private members(variables: Variable[], owner?: Doc): Member[] {
    const members: Member[] = [];
    for (let i = 0; i < variables.length; i++) {
      const { name, type, doc, place } = variables[i];
      const next = variables[i + 1]?.type === "uint32_t" ? variables[i + 1].name : "";
      const target = /^const (\w+) \*$/.exec(type)?.[1] ?? (type === "const char *const *" ? "const char *" : "");
      let form: Member["form"] = "value";
      let base = type;
      if (owner && name.startsWith("out_") && next === "capacity") [form, base] = ["out", type.replace(/ \*$/, "")];
      else if (target && target !== "char") [form, base] = [next === `${name}_count` ? "list" : "pointer", target];
      if (form === "list" || form === "out") i++;
      const resolved = this.type(base, place);
      if (base === "kiln_json" && (!owner || form !== "value"))
        throw new SourceError(place, "JSON is a parameter only");
      if (form === "pointer" && resolved.kind !== "struct") {
        throw new SourceError(
          place,
          `\`${name}\` must point to a struct, or be followed by \`uint32_t ${name}_count\``,
        );
      }
      const optional = form === "pointer" || !owner || owner.optional.includes(name);
      members.push({ name: doc.lua ?? name, c: name, type: resolved, doc: doc.text, form, optional, index: doc.index });
    }
    return members;
  }

  private defaultPath({ kind, name }: CFunction): string {
    const rest = name.replace(/^kiln_/, "");
    if (kind === "callback") return rest;
    const handles = [...this.declared.values()].filter((type) => isHandle(type) && name.startsWith(`${type.name}_`));
    const noun = Math.max(0, ...handles.map((type) => type.name.length - "kiln_".length));
    return noun ? `${rest.slice(0, noun)}.${rest.slice(noun + 1)}` : rest.replace("_", ".");
  }

  function(source: CFunction, header: Header): LuaFunction {
    const refuse = (cause: string) => new SourceError(source.place, `${source.name}: ${cause}`);
    if (source.doc.lua && !/^kiln(\.\w+)+$/.test(source.doc.lua)) throw refuse("@lua takes none or a name in kiln");
    const path = source.doc.lua?.replace(/^kiln\./, "") ?? this.defaultPath(source);
    const parameters = this.members(source.parameters, source.doc);
    const result = this.type(source.result, source.place);
    const stray = source.doc.optional.find((name) => !parameters.some((parameter) => parameter.name === name));
    if (stray !== undefined) throw refuse(`@optional names \`${stray}\`, which is no parameter`);
    if (path.split(".").some(isKeyword)) throw refuse(`kiln.${path} has a Lua keyword in it; rename it with @lua`);
    if (parameters.length > MAX_PARAMETERS) throw refuse(`Lua takes at most ${MAX_PARAMETERS} parameters`);
    const out = parameters.findIndex(({ form }) => form === "out");
    if (out >= 0 && (out !== parameters.length - 1 || result.kind !== "uint")) {
      throw refuse("an `out_` list comes last, and the function returns its count as a uint32_t");
    }
    if (source.kind === "callback" && (result.kind !== "void" || path.includes("."))) {
      throw refuse("a callback returns void, and lies directly in kiln");
    }
    const self = parameters[0];
    const method =
      self?.type.kind === "handle" && self.form === "value" && path.replace(/\.\w+$/, ".") === `${self.type.name}.`;
    const feature = source.doc.feature ?? header.doc.feature ?? header.file.match(/physics/)?.[0];
    return { source, path, method, feature, parameters, result };
  }
}

export function resolveApi(headers: Header[]): Api {
  const resolver = new Resolver(headers);
  const functions: LuaFunction[] = [];
  for (const header of headers) {
    for (const source of header.declarations) {
      if ("members" in source || source.doc.lua === "none") continue;
      const added = resolver.function(source, header);
      const clash = functions.find(
        ({ path }) => `${path}.`.startsWith(`${added.path}.`) || added.path.startsWith(`${path}.`),
      );
      if (clash) throw new SourceError(source.place, `kiln.${added.path} clashes with kiln.${clash.path} in Lua`);
      functions.push(added);
    }
  }
  return { types: resolver.types, functions };
}
