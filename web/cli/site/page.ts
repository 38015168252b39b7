// The page round a game, and the lines that put it on another page. Whatever the author typed stays text.
import { extname } from "node:path";
import type { Game } from "../bake/game.ts";

export const POSTER = "poster.jpg";
export const GENERATOR = '<meta name="generator" content="Kiln">';

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M2 15V8a6 6 0 0 1 12 0v7h-3v-4a3 3 0 0 0-6 0v4z" fill="#f0883e"/></svg>',
)}`;

const STYLE = `
:root { color-scheme: dark; font: 16px/1.5 system-ui, sans-serif; background: #14161b; color: #e9ebf0 }
body { margin: 0; min-height: 100svh; display: grid; place-items: center }
main { width: min(100%, max(20rem, (100svh - 11rem) * 16 / 9)) }
kiln-game { display: block; width: 100%; aspect-ratio: 16 / 9; background: #000 }
kiln-game::part(hint) { display: none } /* the page lists the controls */
h1 { margin: 1rem 1rem 0; font-size: 1.4rem; overflow-wrap: anywhere }
p { margin: .25rem 1rem; color: #b2b8c5; white-space: pre-line }
dl { display: flex; flex-wrap: wrap; gap: .4rem 1.5rem; margin: .75rem 1rem 1rem; font-size: .9rem }
dl div { display: flex; gap: .5rem; align-items: baseline }
dd { margin: 0; color: #b2b8c5 }
kbd { padding: .1rem .45rem; border: 1px solid #454b59; border-radius: .3rem; background: #22252e; font: inherit }
@media (max-height: 30rem) { main { width: min(100%, 100svh * 16 / 9) } }
@media (max-aspect-ratio: 3 / 4) { kiln-game { aspect-ratio: 1 } }
`;

const MIME_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".jpg": "image/jpeg",
};

export const mimeType = (name: string) => MIME_TYPES[extname(name)] ?? "application/octet-stream";

export const escapeMarkup = (text: string) => text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

type Attributes = Record<string, string | boolean | undefined>;
export type Described = Pick<Game, "title" | "description" | "controls">;

export function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value)
    .map(([key, value]) => (value === true ? ` ${key}` : ` ${key}="${escapeMarkup(value as string)}"`));
  return `<${name}${written.join("")}>`;
}

function element({ title, controls }: Described, attributes: Attributes, children = ""): string {
  const hint = typeof controls === "string" ? controls : controls.map((c) => `${c.keys}: ${c.action}`).join("; ");
  return `${tag("kiln-game", { src: "game.kiln", ...attributes, label: title, controls: hint })}${children}</kiln-game>`;
}

const paragraph = (text: string) => text && `<p>${escapeMarkup(text)}</p>`;

function controlList({ controls }: Described): string {
  if (typeof controls === "string") return paragraph(controls);
  const rows = controls.map(
    ({ keys, action }) => `<div><dt><kbd>${escapeMarkup(keys)}</kbd></dt><dd>${escapeMarkup(action)}</dd></div>`,
  );
  return rows.length ? `<dl>\n${rows.join("\n")}\n</dl>` : "";
}

export interface PageParts {
  head: string[];
  attributes: Attributes;
  children?: string;
  footer?: string;
}

export function page(game: Described, { head, attributes, children, footer }: PageParts): Uint8Array {
  const lines = [
    "<!doctype html>",
    '<html lang="en">',
    "<head>",
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    GENERATOR,
    `<title>${escapeMarkup(game.title)}</title>`,
    game.description && tag("meta", { name: "description", content: game.description }),
    ...head,
    tag("link", { rel: "icon", href: ICON }),
    `<style>${STYLE}</style>`,
    "</head>",
    "<body>",
    "<main>",
    element(game, { ...attributes, autoplay: true }, children),
    `<h1>${escapeMarkup(game.title)}</h1>`,
    paragraph(game.description),
    controlList(game),
    footer,
    "</main>",
    "</body>",
    "</html>",
  ];
  return Buffer.from(`${lines.filter(Boolean).join("\n")}\n`);
}

export const moduleScript = (src: string) => `${tag("script", { type: "module", src })}</script>`;

/** The kiln.js of a game's folder. It plays any game, and knows the runtime of the one beside it. */
export function folderScript({ files, runtime }: Game): Uint8Array {
  const hint = `customElements.get("kiln-game").expectRuntime?.(new URL("game.kiln",import.meta.url),"${runtime}");\n`;
  return Buffer.concat([files.get("kiln.js") as Uint8Array, Buffer.from(hint)]);
}

/** The hints start every download at once, where the element would wait for kiln.js. */
export function folderPage(game: Game): Uint8Array {
  const preload = (href: string) => tag("link", { rel: "preload", as: "fetch", crossorigin: true, href });
  const head = [
    moduleScript("kiln.js"),
    preload(`${game.runtime}.wasm`),
    preload("game.kiln"),
    tag("link", { rel: "modulepreload", href: `${game.runtime}.js` }),
  ];
  return page(game, { head, attributes: { poster: game.files.has(POSTER) && POSTER } });
}

export function singleFilePage(game: Game): Uint8Array {
  const address = (name: string) =>
    `data:${mimeType(name)};base64,${Buffer.from(game.files.get(name) as Uint8Array).toString("base64")}`;
  const sources = [...game.files.keys()]
    .filter((name) => name !== "kiln.js" && name !== POSTER)
    .map((name) => tag("source", { "data-file": name, src: address(name) }));
  const poster = game.files.has(POSTER) && address(POSTER);
  return page(game, { head: [moduleScript(address("kiln.js"))], attributes: { poster }, children: sources.join("\n") });
}

/** For a page beside the folder called `folder`. */
export function snippet(game: Game, folder: string): string {
  const at = (name: string) => `${encodeURIComponent(folder)}/${name}`;
  const attributes = { src: at("game.kiln"), poster: game.files.has(POSTER) && at(POSTER) };
  return `${moduleScript(at("kiln.js"))}\n${element(game, attributes)}`;
}
