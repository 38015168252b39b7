// Plays what the engine asks for. The audio starts when the visitor first takes the game, and runs while the game does.
import type { PlayState, PluginFactory } from "../plugin.ts";
import { decode } from "./decode.ts";
import { FADE, MIX, type Numbers, OFFSET, PITCH, startVoice, type Voice } from "./voice.ts";

// As in src/sound/format.h.
const COMMAND_BYTES = 48;
const LOAD = 0;
const PLAY = 1;
const CHANGE = 2;

// A sound that had to wait less than this starts from its beginning.
const GRACE_SECONDS = 0.25;

/** A sound that is waiting for a gesture or for its decoding. */
interface Waiting {
  asset: number;
  loop: boolean;
  numbers: Numbers;
  since: number;
}

const sound: PluginFactory = (link) => {
  const buffers = new Map<number, AudioBuffer | null>();
  const waiting = new Map<number, Waiting>();
  const voices = new Map<number, Voice>();
  let state: PlayState | undefined;
  let context: AudioContext | undefined;
  let output: GainNode | undefined;
  let loading = 0;
  let secondsRun = 0;
  let noted = 0;

  /** Seconds for which the game has been running. */
  function clock() {
    const now = performance.now() / 1000;
    if (state?.running) secondsRun += now - noted;
    noted = now;
    return secondsRun;
  }

  function startWaiting() {
    for (const [id, { asset, loop, numbers, since }] of waiting) {
      const buffer = buffers.get(asset);
      if (buffer === undefined) continue;
      const late = clock() - since;
      const offset = numbers[OFFSET] + (late > GRACE_SECONDS ? late * numbers[PITCH] : 0);
      if (!buffer || (!loop && offset >= buffer.duration)) waiting.delete(id);
      else if (output) {
        waiting.delete(id);
        numbers[OFFSET] = offset;
        const voice = startVoice(output, buffer, loop, numbers, () => voices.get(id) === voice && voices.delete(id));
        voices.set(id, voice);
      }
    }
  }

  function follow() {
    if (!state || link.signal.aborted) return;
    if (state.active && state.running && !context) {
      context = new AudioContext();
      output = new GainNode(context, { gain: +!state.muted });
      output.connect(context.destination);
    }
    if (!context) return;
    output?.gain.setTargetAtTime(+!state.muted, context.currentTime, 0.01);
    // Asked at every gesture, as iOS may report "running" and stay silent.
    (state.running ? context.resume() : context.suspend()).catch(() => {});
    startWaiting();
  }

  function obey(verb: number, id: number, asset: number, loop: boolean, numbers: Numbers) {
    if (verb === LOAD) {
      loading = asset;
    } else if (verb === PLAY) {
      // Steps taken by hand would otherwise all sound at once on the next play.
      if (loop || state?.running !== false) waiting.set(id, { asset, loop, numbers, since: clock() });
    } else if (verb === CHANGE) {
      waiting.get(id)?.numbers.set(numbers.subarray(MIX), MIX);
      voices.get(id)?.change(numbers);
    } else {
      voices.get(id)?.stop(numbers[FADE]);
      voices.delete(id);
      waiting.delete(id);
    }
  }

  link.signal.addEventListener("abort", () => context?.close());

  return {
    update(next) {
      clock();
      state = { ...next };
      follow();
    },
    gesture: follow,
    receive: {
      sound({ buffer }) {
        for (let at = 0; at < buffer.byteLength; at += COMMAND_BYTES) {
          const [verb, id, asset, loop] = new Uint32Array(buffer, at, 4);
          // Web Audio throws at what is not finite, which a far-flung object's place may be.
          const numbers = new Float32Array(buffer, at + 16, 8).map((value) => (Number.isFinite(value) ? value : 1e9));
          obey(verb, id, asset, !!loop, numbers);
        }
        startWaiting();
      },
      async "sound.data"(entry) {
        const asset = loading;
        const buffer = await decode(entry).catch((error) => {
          console.warn(`Kiln: this browser cannot decode a sound of ${link.url}, so it stays silent. ${error}`);
          return null;
        });
        buffers.set(asset, buffer);
        if (!link.signal.aborted) startWaiting();
      },
    },
  };
};

export default sound;
