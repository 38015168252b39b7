// The picture that stands in for a game until it plays.
import type { Game } from "../bake/game.ts";
import { NoBrowser } from "../browser/find.ts";
import { photograph } from "../browser/stage.ts";
import { digest } from "../files.ts";
import { errorText, progress, say } from "../terminal.ts";

const SIZE = { width: 960, height: 540 };
/** Long enough for fades and particles to start. */
const STEPS = 30;

/** A build goes on without one. */
export async function takePoster({ files, cache, sources }: Game): Promise<Uint8Array | undefined> {
  try {
    return await cache.keyed("poster", digest(files.get("game.kiln") as Uint8Array), () => {
      progress("Taking the poster", true);
      return photograph(files, { size: SIZE, seed: 1, steps: STEPS, type: "image/jpeg" });
    });
  } catch (error) {
    const advice = sources.length ? `; \`kiln shot --steps ${STEPS}\` shows where` : "";
    if (error instanceof NoBrowser) say(`note: there is no poster, as ${error.message}`);
    else say(`warning: there is no poster, as the game did not run: ${errorText(error)}${advice}`);
    return undefined;
  }
}
