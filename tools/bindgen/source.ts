// Places in the sources, and the documentation comments found there.

export interface Place {
  file: string;
  line: number;
}

export class SourceError extends Error {
  constructor(place: Place, cause: string) {
    super(`${place.file}:${place.line}: ${cause}`);
  }
}

export interface Doc {
  text: string;
  /** `none`, or the name in Lua. */
  lua?: string;
  feature?: string;
  optional: string[];
  /** Counts from 1 in Lua. */
  index: boolean;
}

export function parseDoc(lines: string[], place: Place): Doc {
  const doc: Doc = { text: "", optional: [], index: false };
  const prose = lines.map((line) =>
    line.replace(/(?:^|\s)@(\w+)([^@]*?)(?=\s@|$)/g, (_, tag: string, rest: string) => {
      const value = rest.trim();
      if (tag === "lua" || tag === "feature") doc[tag] = value;
      else if (tag === "optional") doc.optional.push(...value.split(/\s+/));
      else if (tag === "index") doc.index = true;
      else throw new SourceError(place, `there is no tag @${tag}; the tags are @lua, @optional, @index and @feature`);
      return "";
    }),
  );
  doc.text = prose.join("\n").trim();
  return doc;
}
