// Reads the parts of the Lua API that are written by hand, with their LuaLS annotations.
import { SourceError } from "./source.ts";

export interface Annotated {
  /** The `---` lines, without the dashes. */
  comment: string[];
  /** As in `kiln.after(seconds, callback)`; none for a class or an alias. */
  signature?: string;
}

export interface Prelude {
  name: string;
  title?: string;
  intro: string;
  /** Without comments and needless spaces, but on the same lines. */
  code: string;
  items: Annotated[];
}

// A string, a comment, or spaces with the characters on either side of them.
const STRING_COMMENT_OR_GAP = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|--.*|(?<=(\S)) +(?=(\S))/g;
// Pairs that would read as one token, or as the start of one.
const MERGING = /^(\w\w|\d\.|\.[.\d]|--|\[[[=]|[<>=~/:][<>=/:])$/;

const squeeze = (line: string) =>
  line
    .trim()
    .replace(
      STRING_COMMENT_OR_GAP,
      (_, text, before = "", after = "") => text ?? (MERGING.test(before + after) ? " " : ""),
    );

export function parsePrelude(file: string, source: string): Prelude {
  const lines = source.split(/\r?\n/);
  const code = lines.map(squeeze).join("\n");
  const long = lines.findIndex((line) => /^[^"'-]*(--)?\[=*\[/.test(line));
  if (long >= 0) throw new SourceError({ file, line: long + 1 }, "long strings and long comments are not read here");
  const prelude: Prelude = { name: file.replace(/.*\//, ""), intro: "", code: code.trimEnd(), items: [] };
  let comment: string[] = [];
  [...lines, ""].forEach((line, index) => {
    if (line.startsWith("---")) {
      comment.push(line.slice(3).trim());
      return;
    }
    const signature = /^function ([\w.:]+\(.*?\))/.exec(line)?.[1];
    const isPublic = signature?.startsWith("kiln.") || (signature?.includes(":") && comment.length > 0);
    if (isPublic && !comment.some((text) => !text.startsWith("@"))) {
      throw new SourceError({ file, line: index + 1 }, `${signature} has no --- comment`);
    }
    const prose = comment.filter((text) => !text.startsWith("@"));
    if (prose[0]?.startsWith("# ")) [prelude.title, prelude.intro] = [prose[0].slice(2), prose.slice(1).join("\n")];
    else if (isPublic) prelude.items.push({ comment, signature });
    else if (comment.some((text) => /^@(class|alias) /.test(text))) prelude.items.push({ comment });
    comment = [];
  });
  return prelude;
}
