// Records a play and plays it back. Both begin at step 0, so both start the game afresh.

import type { KilnGameElement, KilnReplayOptions, KilnReplayResult } from "../types/public.ts";
import type { PluginFactory } from "./plugin.ts";

// As in src/replay/format.h.
const HEADER_BYTES = 32;
const MAX_BYTES = 64 << 20;
const STEPS_AT_ONCE = 600;

/** What `replay` leaves on the element for the game that it starts. */
interface Request {
  bytes: Uint8Array<ArrayBuffer>;
  ended(stateHash: string): void;
  abandoned(reason: unknown): void;
}
const REQUEST = Symbol.for("kiln replay");

const hashAt = (bytes: Uint8Array, offset: number) =>
  new DataView(bytes.buffer).getBigUint64(offset, true).toString(16).padStart(16, "0");

async function unzip(file: BlobPart) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk: Uint8Array, next) {
      size += chunk.length;
      if (size > MAX_BYTES) next.error();
      else next.enqueue(chunk);
    },
  });
  const stream = new Blob([file]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (size > MAX_BYTES) throw new Error("the replay is larger than 64 MB");
  if (bytes.length < HEADER_BYTES || new TextDecoder().decode(bytes.subarray(0, 8)) !== "KILNPLAY")
    throw new Error("this is not a Kiln replay, or it is damaged");
  return bytes;
}

const replay: PluginFactory = (link) => {
  const element = link.element as KilnGameElement & { [REQUEST]?: Request };
  const request = element[REQUEST];
  let taken: ((bytes: Uint8Array<ArrayBuffer>) => void)[] = [];
  element[REQUEST] = undefined;

  return {
    prepare() {
      if (request) {
        link.seed = new DataView(request.bytes.buffer).getUint32(12, true);
        link.signal.addEventListener("abort", () => request.abandoned(link.signal.reason));
        link.call("replay_play", request.bytes);
      } else if (element.hasAttribute("record")) {
        link.call("replay_record", Uint32Array.of(link.seed));
      }
    },
    receive: {
      replay(bytes) {
        for (const take of taken) take(bytes);
        taken = [];
      },
      "replay.end": (bytes) => request?.ended(hashAt(bytes, 0)),
    },
    commands: {
      record() {
        element.toggleAttribute("record", true);
        return element.load();
      },

      async recording() {
        const bytes = new Promise<BlobPart>((take) => taken.push(take));
        if (!(await link.call("replay_take")))
          throw new Error("this play is not being recorded: call record(), or set the attribute before it starts");
        return new Response(new Blob([await bytes]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
      },

      async replay(file: BlobPart, { watch }: KilnReplayOptions = {}): Promise<KilnReplayResult> {
        const bytes = await unzip(file);
        const steps = new DataView(bytes.buffer).getUint32(16, true);
        const end = new Promise<string>((ended, abandoned) => {
          element[REQUEST] = { bytes, ended, abandoned };
        });
        // A failure reaches the caller through whatever is being awaited then.
        end.catch(() => {});
        element.pause();
        await element.load().finally(() => {
          element[REQUEST] = undefined;
        });
        if (watch) await element.play();
        else
          for (let left = steps - (await element.stats()).steps; left > 0; left -= STEPS_AT_ONCE)
            await element.step(Math.min(left, STEPS_AT_ONCE));
        const stateHash = await end;
        return { steps, stateHash, matches: stateHash === hashAt(bytes, 24) };
      },
    },
  };
};

export default replay;
