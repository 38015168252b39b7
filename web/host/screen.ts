// The canvas and its WebGL context: their size, and the way back from a loss.
import type { Size } from "../types/data.ts";
import { check, type Engine } from "./engine.ts";
import { type Report, type Surface, sleep } from "./messages.ts";

const MAX_SIDE = 4096;
const MAX_PIXELS = 3840 * 2160;
const RESTORE_WAIT_MS = 2000;

export class Screen {
  #report: Report;
  #restored: () => void;
  #gl?: WebGL2RenderingContext | null;
  #lostTimer?: ReturnType<typeof setTimeout>;
  #waiting: (() => void)[] = [];
  #adopted = false; // the engine's GL objects belong to this context
  #everAdopted = false;
  #assetsChanged = true;
  #compiled = false;
  #sized = false;
  #size: Size = [1, 1, 1];
  #scale = 1;
  #fixed?: [number, number];

  /** `restored` is called when a context has come, or come back, and needs a picture. */
  constructor(report: Report, restored: () => void) {
    this.#report = report;
    this.#restored = restored;
  }

  get live(): boolean {
    return !!this.#gl && !this.#gl.isContextLost();
  }

  /** Whether a frame can be drawn without `prepare`. */
  get drawable(): boolean {
    return this.#compiled && this.live;
  }

  attach(canvas: Surface): void {
    this.release();
    // The renderer draws offscreen and only finishes onto the canvas.
    const options = { alpha: false, depth: false, stencil: false, antialias: false };
    const gl = canvas.getContext("webgl2", options) as WebGL2RenderingContext | null;
    if (!gl) throw { message: "This game needs WebGL2, which this browser lacks or has turned off." };
    this.#gl = gl;
    const begin = () => {
      clearTimeout(this.#lostTimer);
      this.#adopted = this.#compiled = this.#sized = false;
      for (const resume of this.#waiting.splice(0)) resume();
      this.#restored();
    };
    canvas.addEventListener("webglcontextlost", (event) => {
      if (this.#gl !== gl) return;
      event.preventDefault();
      this.#lostTimer = setTimeout(() => this.#report("needCanvas"), RESTORE_WAIT_MS);
    });
    canvas.addEventListener("webglcontextrestored", () => this.#gl === gl && begin());
    begin();
  }

  release(): void {
    clearTimeout(this.#lostTimer);
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
    this.#gl = null;
  }

  assetsChanged(): void {
    this.#assetsChanged = true;
    this.#compiled = false;
  }

  /** Runs work in which the graphics driver may block for long, so that the page does not take the game for stuck. */
  drive<Result>(work: () => Result): Result {
    this.#report("alive", true);
    const result = work();
    this.#report("alive", false);
    return result;
  }

  /** Waits for a context, and has the engine fill it. */
  async prepare(engine: Engine): Promise<void> {
    while (!this.drawable) {
      if (!this.live) {
        await new Promise<void>((resume) => this.#waiting.push(resume));
        continue;
      }
      if (!this.#adopted) {
        engine.adopt(this.#gl as WebGL2RenderingContext);
        if (this.#everAdopted) engine._app_context_restored();
        this.#adopted = this.#everAdopted = this.#assetsChanged = true;
      }
      const compiled = this.drive(() => {
        if (this.#assetsChanged) engine._app_assets_changed();
        this.#assetsChanged = false;
        return engine._app_shaders_ready();
      });
      // Shaders fail to link in a lost context, through no fault of theirs.
      if (this.live) check(engine);
      else engine._error_take();
      this.#compiled = !!compiled;
      if (!compiled) await sleep(1);
    }
  }

  /** Returns whether that is a change. */
  resize(size: Size): boolean {
    const changed = `${size}` !== `${this.#size}`;
    this.#size = size;
    this.#sized &&= !changed;
    return changed;
  }

  setResolution(scale: number, width: number, height: number): void {
    this.#scale = scale > 0 ? scale : 1;
    this.#fixed = width > 0 && height > 0 ? [width, height] : undefined;
    this.#sized = false;
    this.#report("letterbox", !!this.#fixed);
  }

  /** Applies a change of size. Setting a canvas's size clears it, so a draw must follow. */
  fit(engine: Engine): void {
    const canvas = this.#gl?.canvas;
    if (this.#sized || !canvas) return;
    this.#sized = true;
    const [elementWidth, elementHeight, ratio] = this.#size;
    const wanted = this.#fixed ?? [elementWidth * this.#scale, elementHeight * this.#scale];
    const shrink = Math.min(1, MAX_SIDE / Math.max(...wanted), Math.sqrt(MAX_PIXELS / wanted[0] / wanted[1]));
    const [width, height] = wanted.map((side) => Math.max(1, Math.round(side * shrink)));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    engine._app_resize(width, height, ratio * Math.max(width / elementWidth, height / elementHeight));
  }

  /** Call it in the same task as the draw. */
  capture(): Promise<Blob> {
    const canvas = this.#gl?.canvas as Surface;
    if ("convertToBlob" in canvas) return canvas.convertToBlob();
    return new Promise((resolve) => canvas.toBlob(resolve as BlobCallback));
  }
}
