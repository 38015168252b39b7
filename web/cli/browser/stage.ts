// A game in a headless browser, paused, for posters, screenshots and tests.
import type { Browser, JSHandle, Page } from "puppeteer-core";
import type { KilnGameElement, KilnValue } from "../../types/public.ts";
import type { Files } from "../bake/game.ts";
import { type Arguments, type Option, UsageError } from "../command.ts";
import { moduleScript, tag } from "../site/page.ts";
import { type Server, serve } from "../site/server.ts";
import { findBrowser } from "./find.ts";

export interface Size {
  width: number;
  height: number;
}

/** What the game has told the page since it started. */
export interface Heard {
  messages: { name: string; value: KilnValue }[];
  lines: string[];
  error?: string;
}

type Element = KilnGameElement & { heard: Heard };

const MAX_SIDE = 4096;
const STUCK_SECONDS = 60;
const STEPS_AT_ONCE = 600;
// Drawing in software gives the same pixels on every machine, with a GPU or without.
const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];

export const sizeOption = (fallback: string): Option => ({ value: "WxH", help: `In pixels. Default ${fallback}.` });

export function readSize(args: Arguments, fallback: string): Size {
  const text = args.text("size") ?? fallback;
  const [width, height] = (/^(\d+)[x×](\d+)$/i.exec(text) ?? ["", 0, 0]).slice(1).map(Number);
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE) return { width, height };
  throw new UsageError(`--size takes the form ${fallback}, with sides up to ${MAX_SIDE}, not "${text}"`);
}

export class Stage {
  #page: Page;
  #markup: string;
  #element!: JSHandle<Element>;

  private constructor(page: Page, markup: string) {
    this.#page = page;
    this.#markup = markup;
  }

  /** The browser lasts as long as `use` does. */
  static async with<T>(files: Files, size: Size, seed: number, use: (stage: Stage) => Promise<T>): Promise<T> {
    const executablePath = findBrowser();
    const { launch } = await import("puppeteer-core");
    const html = Buffer.from(
      `<!doctype html><link rel="icon" href="data:,">${moduleScript("kiln.js")}<body style="margin:0">`,
    );
    let server: Server | undefined;
    let browser: Browser | undefined;
    try {
      server = await serve((name) => (name === "index.html" ? html : files.get(name)));
      // Chromium refuses to run its sandbox as root, which is who containers usually are.
      const args = process.getuid?.() === 0 ? [...FLAGS, "--no-sandbox"] : FLAGS;
      browser = await launch({ executablePath, args, pipe: true, defaultViewport: size, protocolTimeout: 0 }).catch(
        (error) => {
          throw new Error(`${executablePath} did not start: ${error.message}`);
        },
      );
      const [page] = await browser.pages();
      await page.goto(server.origin, { timeout: 0 });
      const style = `display:block;width:${size.width}px;height:${size.height}px`;
      const attributes = {
        src: "game.kiln",
        paused: true,
        muted: true,
        seed: `${seed}`,
        timeout: `${STUCK_SECONDS}`,
        style,
      };
      return await use(new Stage(page, tag("kiln-game", attributes)));
    } finally {
      await browser?.close();
      server?.close();
    }
  }

  /** Starts the game afresh, with nothing saved. Its failure shows in the next call. */
  async restart(): Promise<void> {
    this.#element = await this.#page.evaluateHandle((markup) => {
      localStorage.clear();
      document.body.innerHTML = markup;
      const heard: Heard = { messages: [], lines: [] };
      const element = Object.assign(document.body.firstChild as KilnGameElement, { heard });
      element.addEventListener("kiln-message", ({ detail }) => heard.messages.push(detail));
      element.addEventListener("kiln-log", ({ detail }) => heard.lines.push(detail.text));
      element.addEventListener("kiln-error", ({ detail }) => (heard.error ??= detail.message));
      return element;
    }, this.#markup);
  }

  /** Fails with the game's own error, if it has one, in place of the browser's account of it. */
  async #ask<T>(question: Promise<T>): Promise<T> {
    return question.catch(async (error) => {
      throw new Error((await this.heard()).error ?? error.message.split(/\n\s+at /)[0]);
    });
  }

  heard(): Promise<Heard> {
    return this.#element.evaluate((element) => element.heard);
  }

  async send(name: string, value: number): Promise<void> {
    await this.#element.evaluate((element, name, value) => element.send(name, value), name, value);
  }

  async step(count: number): Promise<void> {
    await this.#ask(this.#element.evaluate((element) => element.ready));
    for (let left = count; left > 0; left -= STEPS_AT_ONCE)
      await this.#ask(this.#element.evaluate((element, n) => element.step(n), Math.min(left, STEPS_AT_ONCE)));
  }

  async capture(type: "image/png" | "image/jpeg"): Promise<Buffer> {
    const address = this.#element.evaluate(async (element, type) => {
      const picture = await createImageBitmap(await element.capture());
      const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
      return canvas.toDataURL(type, 0.8);
    }, type);
    return Buffer.from((await this.#ask(address)).split(",")[1], "base64");
  }

  replay(recording: Buffer) {
    return this.#ask(
      this.#element.evaluate(
        async (element, base64) => element.replay(await (await fetch(`data:;base64,${base64}`)).blob()),
        recording.toString("base64"),
      ),
    );
  }
}

export interface Shot {
  size: Size;
  seed: number;
  steps: number;
  type: "image/png" | "image/jpeg";
  /** Hears what the game printed, even if it then failed. */
  print?: (line: string) => void;
}

export function photograph(files: Files, { size, seed, steps, type, print }: Shot) {
  return Stage.with(files, size, seed, async (stage) => {
    await stage.restart();
    try {
      await stage.step(steps);
    } finally {
      if (print) for (const line of (await stage.heard()).lines) print(line);
    }
    return stage.capture(type);
  });
}
