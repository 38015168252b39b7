import type { Game } from "../support/index.ts";

export const PLAYGROUND = "tests/fixtures/play";

/** Runs Lua at the start of one new step, once that step's input is in, and gives what it returns. */
export async function lua(game: Game, source: string) {
  await game.send("run", source);
  await game.step();
  return game.last("result");
}
