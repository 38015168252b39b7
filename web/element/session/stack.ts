// Debug builds only: turns a WebAssembly call stack into C's functions, files and lines.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Failure } from "../../host/messages.ts";
import type { Stage } from "../protocol.ts";

/** Chromium writes "at NAME (URL:wasm-function[N]:0xOFFSET)", and Firefox "NAME@URL:wasm-function[N]:0xOFFSET". */
const FRAME = /([\w$]+)(?: \(|@).*wasm-function\[\d+\]:(0x[0-9a-f]+)/g;
const REPORTERS = ["fail", "fatal"];

async function sourceMap(stage: Stage): Promise<TraceMap | undefined> {
  if (!WebAssembly.Module.customSections(await stage.wasm, "sourceMappingURL").length) return;
  return new TraceMap(new TextDecoder().decode(await stage.download(`${stage.runtime}.wasm.map`)));
}

export async function withCallStack(stage: Stage, { message, stack = "", trap }: Failure): Promise<string> {
  const frames = [...stack.matchAll(FRAME)].filter(([, name]) => !REPORTERS.includes(name));
  if (!frames.length) return message;
  const map = await sourceMap(stage).catch(() => undefined);
  // Only a C game has a map. A Lua error has its own traceback.
  if (!map && !trap) return message;
  const lines = frames.map(([, name, offset]) => {
    const place = map && originalPositionFor(map, { line: 1, column: Number(offset) });
    return place?.source ? `\t${place.source.replace(/^(\.\.\/)+/, "")}:${place.line}: in ${name}` : `\tin ${name}`;
  });
  return [message, "call stack:", ...lines].join("\n");
}
