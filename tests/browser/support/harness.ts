// Opens games on a page, and gathers whatever goes wrong there.
import type { Page } from "@playwright/test";
import { Game, keepEvents } from "./game.ts";
import { installProbe } from "./probe.js";
import { type BakeOptions, bake, type Project } from "./project.ts";
import { Site } from "./server.ts";

export interface ProbeOptions {
  /** WebGL extensions that the game must do without. */
  hideExtensions?: string[];
  /** Display frames come only from `game.frames`. */
  manualFrames?: boolean;
  noWebGL?: boolean;
}

export interface OpenOptions extends BakeOptions, ProbeOptions {
  /** In CSS pixels; 160 by 90 unless given. */
  width?: number;
  height?: number;
  seed?: number;
  /** More attributes for the element. False leaves one out, such as `paused`. */
  attributes?: Record<string, string | boolean>;
}

const GL_WARNING =
  /GL_INVALID|GL_OUT_OF_MEMORY|WebGL: (INVALID|OUT_OF)|GL ERROR|too many active WebGL|preloaded using link/i;

export class Harness {
  readonly page: Page;
  readonly site: Site;
  #problems: string[] = [];
  #allowed: RegExp[] = [];
  #pages = 0;

  private constructor(page: Page, site: Site) {
    this.page = page;
    this.site = site;
    page.on("pageerror", (error) => this.#problems.push(`uncaught: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error" || GL_WARNING.test(message.text())) this.#problems.push(message.text());
    });
  }

  static async start(page: Page): Promise<Harness> {
    await page.addInitScript(keepEvents);
    // The options ride in the address, since a script added here stays for every later page.
    await page.addInitScript(
      `(${installProbe})(JSON.parse(new URLSearchParams(location.search).get("probe") ?? "{}"));`,
    );
    const harness = new Harness(page, await Site.start());
    // Playwright leaves out the browser's own warnings from a worker, which name the GL call.
    const session = await page.context().newCDPSession(page);
    session.on("Log.entryAdded", ({ entry: { source, text } }) => {
      if (source === "worker" && GL_WARNING.test(text)) harness.#problems.push(text);
    });
    await session.send("Log.enable");
    return harness;
  }

  /** Console errors and `kiln-error`s that match do not fail the test. */
  allow(...patterns: RegExp[]): void {
    this.#allowed.push(...patterns);
  }

  /** Bakes and serves a project, and returns its folder's path on the site, such as "/game-1/". */
  async serve(project: Project, options?: BakeOptions): Promise<string> {
    return this.site.mount(await bake(project, options));
  }

  /** Goes to a page with this body. */
  async show(body: string, probe: ProbeOptions = {}): Promise<void> {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title><body>${body}`;
    await this.visit(this.site.put(`/page-${++this.#pages}.html`, html), probe);
  }

  /** Goes to an address, or a path on the site. */
  async visit(address: string, { hideExtensions, manualFrames, noWebGL }: ProbeOptions = {}): Promise<void> {
    await this.#checkGL();
    const url = new URL(address, this.site.origin);
    if (hideExtensions || manualFrames || noWebGL)
      url.searchParams.set("probe", JSON.stringify({ hideExtensions, manualFrames, noWebGL }));
    await this.page.goto(url.href);
  }

  game(selector = "kiln-game"): Game {
    return new Game(this.page.locator(selector));
  }

  /** Like `open`, but does not wait for the first frame. */
  async embed(project: Project, options: OpenOptions = {}): Promise<Game> {
    const { width = 160, height = 90, seed = 1 } = options;
    const path = await this.serve(project, options);
    // A loaded machine can look like a stuck game, so the watchdog is off.
    const attributes = Object.entries({
      src: `${path}game.kiln`,
      paused: true,
      seed,
      timeout: 0,
      ...options.attributes,
    })
      .filter(([, value]) => value !== false)
      .map(([name, value]) => (value === true ? name : `${name}="${`${value}`.replaceAll('"', "&quot;")}"`));
    await this.show(
      `<style>body { margin: 0 } kiln-game { display: block; width: ${width}px; height: ${height}px }</style>
       <script type="module" src="${path}kiln.js"></script><kiln-game ${attributes.join(" ")}></kiln-game>`,
      options,
    );
    return this.game();
  }

  /** Puts a game alone at the top left of a fresh page, paused at step 0. */
  async open(project: Project, options?: OpenOptions): Promise<Game> {
    const game = await this.embed(project, options);
    await game.ready();
    return game;
  }

  /** Opens a game that should fail within `steps` steps, and returns its error. */
  async failure(project: Project, options: OpenOptions & { steps?: number } = {}): Promise<string> {
    this.allow(/^kiln-error/);
    const game = await this.embed(project, options);
    await game
      .ready()
      .then(() => game.step(options.steps ?? 2))
      .catch(() => {});
    const [error] = await game.errors();
    if (error === undefined) throw new Error("the game did not fail");
    return error;
  }

  async #checkGL(): Promise<void> {
    const checks = [this.page, ...this.page.workers()].map((where) =>
      (where as Page).evaluate("globalThis.kilnProbe?.counts()").catch(() => {}),
    );
    await Promise.all(checks);
  }

  /** Returns what went wrong and was not allowed. */
  async close(): Promise<string[]> {
    await this.#checkGL();
    this.site.close();
    return this.#problems.filter((problem) => !this.#allowed.some((pattern) => pattern.test(problem)));
  }
}
