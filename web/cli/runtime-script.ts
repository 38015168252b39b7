// Makes a runtime's NAME.js: the host round Emscripten's glue, and the page's side with the plugins that it needs.
import { existsSync } from "node:fs";
import { join } from "node:path";

/** Modules in web/element. One goes in if the game has its `feature` and has linked its C `symbol`, where given. */
const PLUGINS: { module: string; feature?: string; symbol?: string }[] = [
  { module: "session/messages.ts" },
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
  const bundle = async (contents: string, format: "esm" | "iife", minify: boolean) => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir },
      absWorkingDir: resolveDir,
      bundle: true,
      write: false,
      format,
      minify,
      minifySyntax: true,
      target: "es2022",
      define: { KILN_DEBUG: String(debug) },
      tsconfigRaw: {},
      logLevel: "silent",
    });
    return outputFiles[0].text;
  };

  const plugins = PLUGINS.filter(
    ({ module, feature, symbol }) =>
      existsSync(join(resolveDir, module)) &&
      (!feature || features.includes(feature)) &&
      (!symbol || glue.includes(`_${symbol}`)),
  );
  const host = await bundle('import { serve } from "../host/index.ts"; serve(port, factory);', "iife", false);
  // `engine` must stand alone, as its text becomes the worker's script.
  const entry = `
    import { launcher } from "./session/index.ts";
    ${plugins.map(({ module }, index) => `import plugin${index} from "./${module}";`).join("\n")}
    export { PROTOCOL as protocol } from "./protocol.ts";
    function engine(port) {
      const factory = (WebAssembly, options) => { var module, exports, define; ${glue}\nreturn createEngine(options); };
      ${host}
    }
    export const launch = launcher(engine, [${plugins.map((_, index) => `plugin${index}`)}]);`;
  return bundle(entry, "esm", !debug);
}
