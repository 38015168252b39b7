// When the game has the visitor's keys, wheel and touches: from a click or the play button, until Esc or a loss of focus.
import type { View } from "./view.ts";

export interface Activation {
  /** `play` is set when the visitor asked in so many words. */
  activate(play?: boolean): void;
  setActive(active: boolean): void;
  /** Deactivates and pauses. */
  release(): void;
  gesture(): void;
  togglePlaying(): void;
  toggleMuted(): void;
  toggleFullscreen(): void;
  retry(): void;
}

/** Every listener is inside the shadow tree, so it goes when the element does. */
export function listen(view: View, actions: Activation): void {
  const { surface, frame } = view;
  // A click, not a pointerdown: a finger that scrolls past must not start the game.
  surface.addEventListener("click", () => actions.activate());
  for (const type of ["pointerup", "keydown"]) surface.addEventListener(type, actions.gesture);
  // The focus also leaves, and comes back, with the window's.
  surface.addEventListener("focusin", () => actions.setActive(true));
  surface.addEventListener("focusout", ({ relatedTarget }) =>
    actions.setActive(surface.contains(relatedTarget as Node)),
  );
  frame.addEventListener("keydown", ({ key, isComposing, target }) => {
    if (key === "Escape" && !isComposing && surface.contains(target as Node)) actions.release();
  });
  view.play.onclick = () => actions.activate(true);
  // Esc moves the focus here. A fresh press of Space or Enter resumes, but not one that is still held from play.
  view.play.onkeydown = ({ repeat, key }) => !(repeat && (key === " " || key === "Enter"));
  view.pause.onclick = actions.togglePlaying;
  view.mute.onclick = actions.toggleMuted;
  view.fullscreen.onclick = actions.toggleFullscreen;
  view.retry.onclick = actions.retry;
  // Pressing a button with the pointer leaves the keys with the game.
  for (const button of [view.pause, view.mute, view.fullscreen]) button.onmousedown = (event) => event.preventDefault();
}
