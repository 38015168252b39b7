// One run of `kiln dev`: builds on every save, and tells the open pages.
import { existsSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { writeAtomically } from "../atomic.ts";
import type { Pack } from "../bake/baker.ts";
import { buildGame, type Files, type Game, zip } from "../bake/game.ts";
import type { Project } from "../bake/project.ts";
import { digest, LIB } from "../files.ts";
import { type Described, moduleScript, page } from "../site/page.ts";
import type { Route } from "../site/server.ts";
import { errorText, printable, say } from "../terminal.ts";
import { changesBetween } from "./changes.ts";
import { client } from "./client.ts";
import type { DevState } from "./state.ts";
import { Watcher } from "./watch.ts";

/** An editor's save is often several writes. */
const SETTLE_MS = 20;
/** For a page that has fallen behind. */
const CHANGES_KEPT = 8;

function stateOf({ title, description, controls, runtime, packs }: Game): DevState {
  const readOnce = packs.flatMap(({ entries }) => entries).filter(({ hash }) => hash !== undefined);
  return {
    page: digest(JSON.stringify([title, description, controls])),
    code: digest(runtime, JSON.stringify(readOnce)),
    packs: Object.fromEntries(packs.map(({ file, bytes }) => [file, digest(bytes)])),
  };
}

export class DevSession {
  #project: Project;
  #described: Described;
  #files: Files = new Map([["kiln.js", readFileSync(join(LIB, "kiln.js"))]]);
  #state: DevState = { page: "", code: "", packs: {} };
  #mainPack?: Pack;
  #changes: [name: string, bytes: Uint8Array][] = [];
  #folders: string[];
  #listeners = new Set<ServerResponse>();
  #timer?: NodeJS.Timeout;
  #building = Promise.resolve();
  #isQueued = false;
  #watcher = new Watcher(() => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.rebuild(), SETTLE_MS);
  });

  readonly routes: Record<string, Route> = {
    "GET /dev/events": (_, response) => {
      response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
      response.on("close", () => this.#listeners.delete(response));
      this.#listeners.add(response);
      this.#tell(response);
    },
    "POST /dev/log": async (request, response) => {
      console.log(printable(await text(request)));
      response.end();
    },
    "POST /dev/replay": async (request, response) => {
      const message = `Saved ${this.#saveReplay(await buffer(request))}`;
      say(message);
      response.end(message);
    },
  };

  constructor(project: Project) {
    this.#project = project;
    this.#folders = [project.folder];
    this.#described = { title: project.name, description: "", controls: "" };
  }

  file(name: string): Uint8Array | undefined {
    if (name === "dev/client.js") return Buffer.from(`(${client})(${JSON.stringify(this.#state)});`);
    if (name !== "index.html") return this.#files.get(name) ?? new Map(this.#changes).get(name);
    return page(this.#described, {
      head: [moduleScript("kiln.js"), moduleScript("dev/client.js")],
      // With no watchdog, a game may stand at a breakpoint.
      attributes: { record: true, storage: digest(this.#project.folder), timeout: "0" },
      footer: '<p><button type="button">Save this play as a replay</button> <output></output></p>',
    });
  }

  /** Builds once more, after any build that is under way. */
  rebuild(): Promise<void> {
    if (!this.#isQueued) this.#building = this.#building.then(() => this.#build());
    this.#isQueued = true;
    return this.#building;
  }

  async #build(): Promise<void> {
    this.#isQueued = false;
    const start = performance.now();
    const before = JSON.stringify(this.#state);
    try {
      this.#watcher.follow(this.#folders);
      const game = await buildGame(this.#project, { debug: true, quick: true });
      const state = stateOf(game);
      state.changes = await this.#noteChanges(game.packs[0], state);
      this.#described = game;
      this.#files = game.files;
      this.#state = state;
      if (!this.#project.file) this.#folders = game.folders;
      this.#watcher.follow(this.#folders);
    } catch (error) {
      this.#state = { ...this.#state, error: errorText(error) };
    }
    if (JSON.stringify(this.#state) === before) return;
    for (const listener of this.#listeners) this.#tell(listener);
    say(this.#state.error ? `error: ${this.#state.error}` : `Built in ${Math.round(performance.now() - start)} ms`);
  }

  async #noteChanges(pack: Pack, next: DevState): Promise<DevState["changes"]> {
    const [before, since] = [this.#mainPack, this.#state.packs[pack.file]];
    this.#mainPack = pack;
    if (!before || since === next.packs[pack.file]) return this.#state.changes;
    const file = `changes-${since}-${next.packs[pack.file]}.kiln`;
    this.#changes.push([file, await zip(changesBetween(before, pack), true)]);
    if (this.#changes.length > CHANGES_KEPT) this.#changes.shift();
    return { file, since };
  }

  #tell(listener: ServerResponse): void {
    listener.write(`data: ${JSON.stringify(this.#state)}\n\n`);
  }

  #saveReplay(bytes: Uint8Array): string {
    for (let number = 1; ; number++) {
      const name = `tests/play-${number}.kilnreplay`;
      if (existsSync(join(this.#project.folder, name))) continue;
      writeAtomically(join(this.#project.folder, name), bytes);
      return name;
    }
  }
}
