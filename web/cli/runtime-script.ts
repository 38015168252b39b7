// Makes a runtime's NAME.js: the host round Emscripten's glue, and the page's side with the plugins that it needs.
import { join } from "node:path";

/** Modules in web/element. One goes in if the game has its `feature` and has linked its C `symbol`, where given. */
const PLUGINS: { module: string; feature?: string; symbol?: string }[] = [
  { module: "session/messages.ts", symbol: "page_receive" },
  { module: "input/index.ts", symbol: "input_from_page" },
  { module: "input/touch.ts", symbol: "input_from_page" },
  { module: "input/text.ts", symbol: "input_typed" },
  { module: "settings.ts", symbol: "settings_linked" },
  { module: "save.ts", symbol: "save_restore" },
  { module: "replay.ts", symbol: "replay_play" },
  { module: "sound/index.ts", feature: "sound" },
];

export interface RuntimeParts {
  /** The package's lib folder. */
  lib: string;
  /** The JavaScript that Emscripten wrote beside the wasm. */
  glue: string;
  features: readonly string[];
  debug: boolean;
}

export async function runtimeScript({ lib, glue, features, debug }: RuntimeParts): Promise<string> {
  const { build } = await import("esbuild");
  const resolveDir = join(lib, "web", "element");
  // Each part is minified alone, so that all use the same short names and compress together.
  const bundle = async (contents: string, format: "esm" | "iife") => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir },
      absWorkingDir: resolveDir,
      bundle: true,
      write: false,
      format,
      minify: !debug,
      minifySyntax: true,
      target: "es2022",
      define: { KILN_DEBUG: String(debug) },
      tsconfigRaw: {},
      logLevel: "silent",
    });
    return outputFiles[0].text;
  };

  const plugins = PLUGINS.filter(
    ({ feature, symbol }) => (!feature || features.includes(feature)) && (!symbol || glue.includes(`_${symbol}`)),
  );
  const [factory, host, page] = await Promise.all([
    bundle(
      `factory = (WebAssembly, options) => { var module, exports, define; ${glue}\nreturn createEngine(options); };`,
      "iife",
    ),
    bundle('import { serve } from "../host/index.ts"; serve(port, factory);', "iife"),
    bundle(
      `import { launcher } from "./session/index.ts";
      ${plugins.map(({ module }, index) => `import plugin${index} from "./${module}";`).join("\n")}
      export { PROTOCOL as protocol } from "./protocol.ts";
      export const launch = launcher(engine, [${plugins.map((_, index) => `plugin${index}`)}]);`,
      "esm",
    ),
  ]);
  // `engine` must stand alone, as its text becomes the worker's script.
  return `function engine(port){let factory;${factory}${host}}${page}`;
}
