// Runs a Kiln scene through the element's public methods, for measure.js. The clock is in worker.js.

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
    async inspect() {
      const before = await game.stats();
      await ask("count");
      await game.step(1);
      const counts = await ask("counts");
      const { objects, heapBytes, memoryBytes, allocations } = await game.stats();
      const picture = await dataUrl(await game.capture());
      return { ...counts, objects, heapBytes, memoryBytes, allocations: allocations - before.allocations, picture };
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
