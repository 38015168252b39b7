// Browsers keep only so many WebGL contexts, and kill the oldest. Games take turns instead: one that has to give its
// context up keeps its state and a still picture.

const MAX_CONTEXTS = 8;

export interface Holder {
  /** The holder with the least gives its context up first. */
  need(): number;
  attach(): void;
  park(): Promise<void>;
}

/** The longest unused comes first. */
const holders = new Set<Holder>();
let turn: Promise<unknown> = Promise.resolve();

/** Resolves once the holder has a context. */
export function claim(holder: Holder, signal: AbortSignal): Promise<unknown> {
  const take = async () => {
    if (holders.has(holder)) return;
    if (holders.size >= MAX_CONTEXTS && !signal.aborted) {
      const idlest = [...holders].reduce((best, other) => (other.need() < best.need() ? other : best));
      holders.delete(idlest);
      await idlest.park().catch(() => {});
    }
    if (signal.aborted) return;
    holders.add(holder);
    holder.attach();
  };
  if (holders.delete(holder)) {
    holders.add(holder);
    return Promise.resolve();
  }
  turn = turn.then(take);
  return turn;
}

export function giveUp(holder: Holder): void {
  holders.delete(holder);
}
