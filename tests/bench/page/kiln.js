// Runs a Kiln scene through the element's public methods, for measure.js. The clock is in worker.js.

// As in src/replay/format.h.
const REPLAY_STEPS_AT = 16;

let worker;

/** Has every worker run `probe`, a script's text, before its own script. */
export function probeWorkers(probe) {
  const script = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(script(`${probe}\nimportScripts(${JSON.stringify(url)});`), options);
      worker = this;
    }
  };
}

export function ask(benchmark, argument) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ benchmark, argument }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

export async function loadedGame() {
  await customElements.whenDefined("kiln-game");
  const game = document.querySelector("kiln-game");
  await game.ready;
  return game;
}

const dataUrl = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });

export async function open() {
  const game = await loadedGame();
  let played;
  return {
    async time(count, drawn) {
      await ask("record", drawn);
      for (let i = 0; i < count; i++) {
        if (drawn) await new Promise(requestAnimationFrame);
        await game.step(1);
      }
      const samples = await ask("collect");
      if (samples.length !== count) throw new Error(`${count} steps gave ${samples.length} times`);
      return samples;
    },
    // Loads a replay and leaves it at step 0. Returns its length in steps.
    async cue(bytes) {
      const file = new Blob([Uint8Array.from(bytes)]);
      const unzipped = await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
      await new Promise((cued, failed) => {
        game.play = cued;
        played = game.replay(file, { watch: true });
        played.catch(failed);
      });
      return new DataView(unzipped).getUint32(REPLAY_STEPS_AT, true);
    },
    skip: (steps) => game.step(steps),
    async finish() {
      const { matches } = await played;
      return { matches, memoryBytes: (await game.stats()).memoryBytes };
    },
    async inspect() {
      const before = await game.stats();
      await ask("count");
      await game.step(1);
      const counts = await ask("counts");
      const { objects, heapBytes, memoryBytes, allocations } = await game.stats();
      const picture = await dataUrl(await game.capture());
      return { ...counts, objects, heapBytes, memoryBytes, allocations: allocations - before.allocations, picture };
    },
    // Sends a message and takes a step. Returns the game's answer, if it gives one.
    async tell(name, value) {
      let answer;
      const hear = ({ detail }) => (answer = detail.value);
      game.addEventListener("kiln-message", hear);
      game.send(name, value);
      await game.step(1);
      game.removeEventListener("kiln-message", hear);
      return answer;
    },
    // The pile sends them at the start of the step after the last one measured.
    async heights() {
      const heights = [];
      game.addEventListener("kiln-message", ({ detail }) => heights.push(Number(detail.value)));
      await game.step(1);
      return heights;
    },
  };
}
