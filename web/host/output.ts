// Gathers what the game prints and posts, so that a frame sends the page one message, and a runaway loop none.
import type { Bytes } from "../types/data.ts";
import type { Report } from "./messages.ts";

const MAX_LINES = 1000;
const MAX_POSTS = 100_000;

export class Output {
  #report: Report;
  #lines: string[] = [];
  #posts: [string, Bytes][] = [];

  constructor(report: Report) {
    this.#report = report;
  }

  log(text: string): void {
    const count = this.#lines.length;
    if (count <= MAX_LINES) this.#lines.push(count < MAX_LINES ? text : "(more lines were left out)");
  }

  post(channel: string, bytes: Bytes): void {
    if (this.#posts.push([channel, bytes]) <= MAX_POSTS) return;
    this.#posts = [];
    throw new Error(`The game sent the page more than ${MAX_POSTS} messages at once.`);
  }

  flush(): void {
    if (this.#lines.length + this.#posts.length) this.#report("output", this.#lines.splice(0), this.#posts.splice(0));
  }
}
