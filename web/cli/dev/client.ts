// Runs in the page of `kiln dev`. It is sent as text, so it may use nothing from outside itself.
import type { KilnGameElement } from "../../types/public.ts";
import type { DevState } from "./state.ts";

export function client(shown: DevState): void {
  const game = document.querySelector("kiln-game") as KilnGameElement;
  const status = document.querySelector("output") as HTMLOutputElement;
  const post = (path: string, body: BodyInit) => fetch(`dev/${path}`, { method: "POST", body });

  // One request at a time keeps the lines in order, however fast the game prints.
  const lines: string[] = [];
  let sending = Promise.resolve();
  const log = (text: string) => {
    if (lines.push(text) > 1) return;
    sending = sending.then(async () => {
      await post("log", lines.splice(0).join("\n")).catch(() => {});
    });
  };
  game.addEventListener("kiln-log", ({ detail }) => log(detail.text));
  game.addEventListener("kiln-error", ({ detail }) => {
    // While the build is broken, its error is the cause of any other, such as a pack that is not there.
    if (shown.error) setTimeout(() => shown.error && game.showError(shown.error));
    else log(`error: ${detail.message}`);
  });

  document.querySelector("button")?.addEventListener("click", async () => {
    try {
      status.value = await (await post("replay", await game.recording())).text();
    } catch (error) {
      status.value = (error as Error).message;
    }
  });

  // What the game holds, by file. A pack that failed to mount is not in it.
  let mounted = { ...shown.packs };
  const apply = async (next: DevState) => {
    const before = shown;
    shown = next;
    if (next.error) return game.showError(next.error);
    if (next.page !== before.page) return location.reload();
    if (next.code !== before.code) {
      mounted = { ...next.packs };
      return game.load();
    }
    game.showError(null);
    for (const [file, digest] of Object.entries(next.packs)) {
      const held = mounted[file];
      if (held === digest) continue;
      delete mounted[file];
      await game.remount(next.changes && held === next.changes.since ? next.changes.file : file);
      mounted[file] = digest;
    }
    mounted = { ...next.packs };
  };
  let applying = Promise.resolve();
  new EventSource("dev/events").onmessage = ({ data }) => {
    // The element shows its own failures.
    applying = applying.then(() => apply(JSON.parse(data))).catch(() => {});
  };
}
