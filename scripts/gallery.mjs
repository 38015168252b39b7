// Writes dist/index.html: index.html with a card for each built demo, made from the demo's own page.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const ORDER = ["courtyard", "skyrail", "breach", "duel", "firefly", "effects"];

function downloadKilobytes(folder) {
  const files = readdirSync(folder).filter((name) => /\.(js|wasm|kiln)$/.test(name));
  return Math.round(files.reduce((sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`)).length, 0) / 1000);
}

// What is taken from the demo's page is markup already.
function card(name) {
  const folder = `demos/${name}`;
  const page = readFileSync(`dist/${folder}/index.html`, "utf8");
  const part = (pattern) => page.match(pattern)?.[1] ?? "";
  const poster = existsSync(`dist/${folder}/poster.jpg`) ? ` poster="${folder}/poster.jpg"` : "";
  const element = `<kiln-game src="${folder}/game.kiln"${poster}`;
  const snippet = `<script type="module" src="${folder}/kiln.js"></script>\n${element}></kiln-game>`;
  const language = existsSync(`assets/demos/${name}/main.lua`) ? "Lua" : "C";
  return `<article id="${name}">
        ${element}${part(/<kiln-game [^>]*?( label="[^>]*)>/)}></kiln-game>
        <div class="about">
          <div class="title">
            <h2><a href="${folder}/">${part(/<h1>(.*)<\/h1>/)}</a></h2>
            <span class="facts">${language} · ${downloadKilobytes(`dist/${folder}`)} kB</span>
          </div>
          ${part(/<\/h1>([\s\S]*)<\/main>/).trim()}
        </div>
        <details>
          <summary>Embed this game</summary>
          <p>Copy the folder <code>${folder}</code> to your site, then add:</p>
          <pre>${snippet.replaceAll("<", "&lt;")}</pre>
        </details>
      </article>`;
}

const names = [...new Set([...ORDER, ...readdirSync("assets/demos")])].filter((name) =>
  existsSync(`dist/demos/${name}/index.html`),
);
const cards = names.map(card).join("\n      ");
writeFileSync(
  "dist/index.html",
  readFileSync("index.html", "utf8").replace("<!-- demos -->", () => cards),
);
copyFileSync("lib/kiln.js", "dist/kiln.js");
