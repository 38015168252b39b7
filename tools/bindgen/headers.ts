// Reads the declarations of a public header. It knows only the few forms that those headers keep to.
import { type Doc, type Place, parseDoc, SourceError } from "./source.ts";

interface Named {
  name: string;
  doc: Doc;
  place: Place;
}

/** A parameter, a field or an enumerator. */
export interface Variable extends Named {
  /** With single spaces, as in `const char *`. */
  type: string;
}

export interface CFunction extends Named {
  kind: "function" | "callback";
  result: string;
  parameters: Variable[];
}

export interface CType extends Named {
  kind: "struct" | "enum" | "alias";
  members: Variable[];
}

export interface Header {
  file: string;
  title: string;
  doc: Doc;
  declarations: (CFunction | CType)[];
}

const docLines = (text: string) => [...text.matchAll(/\/\/\/<? ?(.*)/g)].map((match) => match[1]);
const linesIn = (text: string) => text.split("\n").length - 1;
const tidyType = (type: string) =>
  type
    .replace(/\s*\*\s*/g, " *")
    .replace(/\s+/g, " ")
    .trim();

function parseVariable(text: string, doc: Doc, place: Place): Variable {
  const match = /^(.*[\s*])(\w+)\s*(\[.*\])?$/s.exec(text.trim());
  // What is not understood here is refused later, and only if Lua needs it.
  if (!match) return { name: "", type: tidyType(text), doc, place };
  return { name: match[2], type: tidyType(match[1]) + (match[3] ?? ""), doc, place };
}

function parseMembers(kind: CType["kind"], body: string, start: Place): Variable[] {
  const statements: { code: string; lines: string[]; place: Place }[] = [];
  let above: string[] = [];
  body.split("\n").forEach((line, offset) => {
    const code = line.replace(/\/\/.*/, "").trim();
    const parts = code.split(kind === "enum" ? "," : ";").filter((part) => part.trim());
    if (!code) (line.includes("///<") ? (statements.at(-1)?.lines ?? []) : above).push(...docLines(line));
    for (const part of parts) {
      statements.push({
        code: part,
        lines: [...above, ...docLines(line)],
        place: { ...start, line: start.line + offset },
      });
    }
    if (code) above = [];
  });
  return statements.flatMap(({ code, lines, place }) => {
    const doc = parseDoc(lines, place);
    if (kind === "enum") return [{ name: code.split("=")[0].trim(), type: "", doc, place }];
    const [first, ...others] = code.split(",");
    const variable = parseVariable(first, doc, place);
    const base = variable.type.replace(/ \*.*|\[.*/, "");
    return [variable, ...others.map((other) => parseVariable(`${base} ${other}`, doc, place))];
  });
}

function parseDeclaration(code: string, doc: Doc, place: Place): CFunction | CType {
  const type = /^typedef (struct|enum)\s*\w*\s*\{(.*)\}\s*(\w+);$/s.exec(code);
  if (type) {
    const kind = type[1] as CType["kind"];
    return { kind, name: type[3], members: parseMembers(kind, type[2], place), doc, place };
  }
  const alias = /^typedef const char \*(kiln_\w+);$/.exec(code);
  if (alias) return { kind: "alias", name: alias[1], members: [], doc, place };
  const call = /^KILN_(API|CALLBACK)\s+(.*?[\s*])(kiln_\w+)\((.*?)\)\s*(?:__attribute__.*)?;$/s.exec(code);
  if (!call) throw new SourceError(place, "expected a KILN_API or KILN_CALLBACK function, or a struct or enum typedef");
  if (!doc.text) throw new SourceError(place, `${call[3]} has no /// comment`);
  const parameters = call[4].trim() === "void" ? [] : call[4].split(",");
  return {
    kind: call[1] === "API" ? "function" : "callback",
    name: call[3],
    result: tidyType(call[2]),
    parameters: parameters.map((text) => parseVariable(text, parseDoc([], place), place)),
    doc,
    place,
  };
}

export function parseHeader(file: string, source: string): Header {
  const text = source.replaceAll("\r\n", "\n");
  const top = docLines(/^(?:\/\/\/.*\n)*/.exec(text)?.[0] ?? "");
  if (!top[0]?.startsWith("# ")) throw new SourceError({ file, line: 1 }, "a header starts with `/// # Title`");
  const header: Header = {
    file,
    title: top[0].slice(2),
    doc: parseDoc(top.slice(1), { file, line: 1 }),
    declarations: [],
  };

  // Comments, a directive, a blank, a typedef with a body, or anything else up to its semicolon.
  const pieces = /(?:\/\/.*\n)+|#(?:.*\\\n)*.*\n?|\s|typedef[^;{]*\{(?:\/\/.*\n|[^}])*\}[^;]*;|[^;]+;?/g;
  let above: string[] = [];
  let line = 1;
  for (const [piece] of text.matchAll(pieces)) {
    const place = { file, line };
    if (/^[^\s#/]/.test(piece)) header.declarations.push(parseDeclaration(piece, parseDoc(above, place), place));
    above = piece.startsWith("//") ? docLines(piece) : [];
    line += linesIn(piece);
  }
  return header;
}
