// Bundles the TypeScript entry points and copies the package's plain files into lib/.
// A file is written only when its contents change, so that nothing downstream is rebuilt in vain.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";

// The element's style sheet goes into its script as text.
const cssAsText = {
  name: "css-as-text",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    }),
};

// A site's bundler must leave the import of a game's runtime alone, and minifying drops the comments that say so.
const markImports = (code) => code.replaceAll("import(", "import(/*webpackIgnore:true*//*@vite-ignore*/");

// Terser's output compresses a little better than esbuild's.
const forVisitors = async (code) => markImports((await minify(code, { module: true, compress: { passes: 2 } })).code);

const browser = { target: "es2022", minify: true, plugins: [cssAsText] };
const node = { platform: "node", target: "node26", packages: "external" };

const bundles = [
  { entry: "web/element/index.ts", output: "lib/kiln.js", options: browser, edit: forVisitors },
  { entry: "web/cli/main.ts", output: "lib/cli.js", options: node, mode: 0o755 },
  { entry: "web/cli/gltf/decompress.ts", output: "lib/decompress.js", options: node },
];

const FONTS = "node_modules/@expo-google-fonts";

const copies = [
  { from: "src/kiln.h", to: "lib/include/kiln.h" },
  { from: "src/kiln", to: "lib/include/kiln", only: /\.h$/ },
  { from: "src/platform", to: "lib/js", only: /\.js$/ },
  { from: "web/element", to: "lib/web/element", only: /\.ts$/ },
  { from: "web/types/public.ts", to: "lib/kiln.d.ts" },
  { from: "web/host", to: "lib/web/host" },
  { from: "assets/engine", to: "lib/assets/engine" },
  { from: `${FONTS}/roboto/500Medium/Roboto_500Medium.ttf`, to: "lib/assets/engine/fonts/default.ttf" },
  { from: `${FONTS}/inter/500Medium/Inter_500Medium.ttf`, to: "lib/assets/engine/fonts/symbols.ttf" },
  { from: "assets/templates", to: "lib/assets/templates" },
  { from: "cmake/flags.json", to: "lib/flags.json" },
  { from: "scripts", to: "lib/scripts", only: /^(cache|toolchain)\.sh$/ },
];

function write(path, contents, mode) {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { mode });
}

function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
}

function copy({ from, to, only = /./ }) {
  if (!existsSync(from)) return;
  if (statSync(from).isFile()) return write(to, readFileSync(from), statSync(from).mode);
  const names = filesIn(from).filter((name) => only.test(name));
  for (const name of names) copy({ from: join(from, name), to: join(to, name) });
  const isWanted = (name) => names.includes(name) || copies.some((other) => other.to === join(to, name));
  for (const name of filesIn(to)) if (!isWanted(name)) rmSync(join(to, name));
}

async function bundle({ entry, output, options, mode, edit = String }) {
  if (!existsSync(entry)) return;
  const result = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false, ...options });
  write(output, Buffer.from(await edit(result.outputFiles[0].text)), mode);
}

copies.forEach(copy);
// esbuild has already printed the errors.
await Promise.all(bundles.map(bundle)).catch(() => process.exit(1));
