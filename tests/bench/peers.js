// Bundles a peer's page as its users would: minified and tree-shaken.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { BENCH } from "./paths.js";
import { HEIGHT, WIDTH } from "./scenes/data.js";

// scenes/pile/load-rapier.js instantiates the wasm in place of this module.
const rapier = {
  name: "rapier",
  setup(plugin) {
    plugin.onLoad({ filter: /rapier_wasm3d\.js$/ }, () => ({ contents: 'export * from "./rapier_wasm3d_bg.js";' }));
  },
};

export function writePage(folder, script, body) {
  const head = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
  writeFileSync(join(folder, "bench.html"), `${head}<body style="margin:0">${body}`);
}

function entry({ scene, engine, kind }) {
  const [library, form] = engine.split("-");
  if (kind === "page") return `import "./scenes/${library}/${scene}.js";`;
  return `
    import { open } from "./page/peer.js";
    import create from "./scenes/${kind === "pile" ? `pile/${library}` : `${library}/frame`}.js";
    globalThis.openPeer = () => open(create, ${JSON.stringify({ name: scene, tuned: form === "tuned" })});`;
}

export async function buildPeer(contestant, folder) {
  rmSync(folder, { recursive: true, force: true });
  await build({
    stdin: { contents: entry(contestant), resolveDir: BENCH },
    outfile: join(folder, "main.js"),
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none",
    loader: { ".wasm": "file" },
    // Only reached under Node.
    external: ["fs", "path", "module", "node:*"],
    plugins: [rapier],
    logLevel: "error",
  });
  writePage(folder, "main.js", `<canvas width="${WIDTH}" height="${HEIGHT}"></canvas>`);
}
