/** What the server tells the page after each build. A digest that changes says how much must be loaded again. */
export interface DevState {
  page: string;
  code: string;
  /** By file name. */
  packs: Record<string, string>;
  /** A pack that brings the game.kiln with the digest `since` up to date. */
  changes?: { file: string; since: string };
  error?: string;
}
