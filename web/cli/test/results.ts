// Test results, for a terminal and as JUnit XML.
import { escapeMarkup } from "../site/page.ts";
import { printable } from "../terminal.ts";

export interface Result {
  file: string;
  name: string;
  seconds: number;
  failure?: string;
  /** What the game printed. */
  lines: string[];
}

export function resultText({ file, name, failure, lines }: Result): string {
  if (failure === undefined) return printable(`ok    ${file}: ${name}`);
  const details = [failure, ...lines.slice(-20).map((line) => `printed: ${line}`)].join("\n");
  return printable(`FAIL  ${file}: ${name}\n${details.replace(/^/gm, "      ")}`);
}

const xml = (text: string) => escapeMarkup(printable(text).replace(/[\uFFFE\uFFFF]/g, "?"));

export function junit(suite: string, results: Result[]): string {
  const cases = results.map(({ file, name, seconds, failure, lines }) =>
    [
      `    <testcase classname="${xml(file)}" name="${xml(name)}" time="${seconds.toFixed(3)}">`,
      failure === undefined ? "" : `<failure message="${xml(failure.split("\n")[0])}">${xml(failure)}</failure>`,
      lines.length ? `<system-out>${xml(lines.join("\n"))}</system-out>` : "",
      "</testcase>\n",
    ].join(""),
  );
  const counts = `tests="${results.length}" failures="${results.filter(({ failure }) => failure !== undefined).length}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="${xml(suite)}" ${counts}>
${cases.join("")}  </testsuite>
</testsuites>
`;
}
