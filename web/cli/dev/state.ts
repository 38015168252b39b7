/** What the server tells the page after each build. A digest that changes says how much must be loaded again. */
export interface DevState {
  page: string;
  code: string;
  /** By file name. */
  packs: Record<string, string>;
  error?: string;
}
