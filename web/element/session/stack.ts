// Debug builds only: turns a WebAssembly call stack into C's functions, files and lines.
import { LEAST_UPPER_BOUND, originalPositionFor, sourceContentFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Failure } from "../../host/messages.ts";
import type { Stage } from "../protocol.ts";

/** Chromium writes "at NAME (URL:wasm-function[N]:0xOFFSET)", and Firefox "NAME@URL:wasm-function[N]:0xOFFSET". */
const FRAME = /([\w$]+)(?: \(|@).*wasm-function\[\d+\]:(0x[0-9a-f]+)/g;
const REPORTERS = ["fail", "fatal"];

async function sourceMap(stage: Stage): Promise<TraceMap | undefined> {
  if (!WebAssembly.Module.customSections(await stage.wasm, "sourceMappingURL").length) return;
  return new TraceMap(new TextDecoder().decode(await stage.download(`${stage.runtime}.wasm.map`)));
}

/** The engine's code has no entries in the map, so an offset is the game's only if it lies between two of the game's. */
function placeInGame(map: TraceMap, column: number): string {
  const before = originalPositionFor(map, { line: 1, column });
  const after = originalPositionFor(map, { line: 1, column, bias: LEAST_UPPER_BOUND });
  const isGames = [before, after].every(({ source }) => source && sourceContentFor(map, source) !== null);
  return isGames ? `${before.source}:${before.line}: ` : "";
}

export async function withCallStack(stage: Stage, { message, stack = "", trap }: Failure): Promise<string> {
  const frames = [...stack.matchAll(FRAME)].filter(([, name]) => !REPORTERS.includes(name));
  if (!frames.length) return message;
  const map = await sourceMap(stage).catch(() => undefined);
  // Only a C game has a map. A Lua error has its own traceback.
  if (!map && !trap) return message;
  const lines = frames.map(([, name, offset]) => `\t${map ? placeInGame(map, Number(offset)) : ""}in ${name}`);
  return [message, "call stack:", ...lines].join("\n");
}
