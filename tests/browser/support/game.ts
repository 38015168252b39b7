// One <kiln-game> on a page, as a test drives it.
import type { Locator, Page } from "@playwright/test";
import type { KilnGameElement, KilnStats, KilnValue } from "../../../web/types/public.ts";
import { Picture } from "./picture.ts";

export interface Message {
  name: string;
  // biome-ignore lint/suspicious/noExplicitAny: each test knows what its game sends.
  value: any;
}

export interface ProbeCounts {
  /** Made and not yet deleted or lost. */
  glObjects: number;
  shaderCompiles: number;
  glCalls: number;
  contexts: number;
}

/** What `keepEvents` leaves on each element. */
type Kept = KilnGameElement & { kept?: Record<string, unknown[]> };

/** Runs in the page. Errors also go to the console, where they fail the test unless it expects them. */
export function keepEvents(): void {
  for (const type of ["kiln-message", "kiln-log", "kiln-error", "kiln-progress"])
    addEventListener(type, (event) => {
      const element = event.target as Kept;
      const { detail } = event as CustomEvent;
      element.kept ??= {};
      element.kept[type] ??= [];
      element.kept[type].push(detail);
      if (type === "kiln-error") console.error(`kiln-error: ${detail.message}`);
    });
}

export class Game {
  readonly page: Page;
  readonly element: Locator;

  constructor(element: Locator) {
    this.page = element.page();
    this.element = element;
  }

  /** Runs a function on the element, in the page. */
  evaluate<Result, Argument>(run: (element: KilnGameElement, argument: Argument) => Result, argument?: Argument) {
    return this.element.evaluate(run as never, argument) as Promise<Awaited<Result>>;
  }

  ready(): Promise<void> {
    return this.evaluate(async (element) => {
      await customElements.whenDefined("kiln-game");
      await element.ready;
    });
  }

  step(count = 1): Promise<void> {
    return this.evaluate((element, count) => element.step(count), count);
  }

  play(): Promise<void> {
    return this.evaluate((element) => element.play());
  }

  pause(): Promise<void> {
    return this.evaluate((element) => element.pause());
  }

  /** The game sees it at its next step. */
  send(name: string, value?: unknown): Promise<void> {
    return this.evaluate((element, [name, value]) => element.send(name as string, value as KilnValue), [name, value]);
  }

  /** The details of every event of a type so far. */
  events<Detail>(type: string): Promise<Detail[]> {
    return this.evaluate((element, type) => ((element as Kept).kept?.[type] ?? []) as Detail[], type);
  }

  /** Every message so far. */
  messages(): Promise<Message[]> {
    return this.events("kiln-message");
  }

  /** The values of every message of that name so far. */
  async values(name: string): Promise<Message["value"][]> {
    return (await this.messages()).filter((message) => message.name === name).map((message) => message.value);
  }

  async last(name: string): Promise<Message["value"]> {
    return (await this.values(name)).at(-1);
  }

  /** Every line printed so far. */
  async logs(): Promise<string[]> {
    return (await this.events<{ text: string }>("kiln-log")).map(({ text }) => text);
  }

  async errors(): Promise<string[]> {
    return (await this.events<{ message: string }>("kiln-error")).map(({ message }) => message);
  }

  async picture(): Promise<Picture> {
    const address = await this.evaluate(async (element) => {
      const reader = new FileReader();
      reader.readAsDataURL(await element.capture());
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      return reader.result as string;
    });
    return new Picture(Buffer.from(address.split(",")[1], "base64"));
  }

  /** The counts of GL objects and calls are those of the newest worker, so of this game if it is the only one. */
  async stats(): Promise<KilnStats & ProbeCounts> {
    const stats = await this.evaluate((element) => element.stats());
    return { ...stats, ...((await this.#probe("counts")) as ProbeCounts) };
  }

  /** Gives the game the input, with a real click. A paused game stays paused. */
  click(position?: { x: number; y: number }): Promise<void> {
    return this.element.click({ position });
  }

  /** Plays, and runs display frames at a rate. It needs `manualFrames`, and leaves the game playing. */
  async frames(count: number, hertz: number): Promise<void> {
    await this.play();
    await this.#probe("frames", { count, hertz });
    // What those frames sent arrives before this answer does.
    await this.evaluate((element) => element.stats());
  }

  /** Loses the WebGL context, and then lets it come back unless told otherwise. */
  async loseContext({ restore = true } = {}): Promise<void> {
    await this.#probe("loseContext", restore);
  }

  #probe(name: string, argument?: unknown): Promise<unknown> {
    return this.page.evaluate(`kilnProbe.askNewest("${name}", ${JSON.stringify(argument)})`);
  }
}
