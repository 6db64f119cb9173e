import { type Summary, summarize } from "./support/statistics.ts";

/**
 * `faster`: the baseline's median over ours is at least this. `atMost`: ours over the baseline's is at most this.
 * `over`: ours is at most this much more than the baseline's, or than zero if there is none.
 */
export type Target = { faster: number } | { atMost: number } | { over: number };

/** One line of the results. When runs are merged, `id` and `corpus` say which line a newer one replaces. */
export interface Row {
  id: string;
  corpus: string;
  title: string;
  unit: "ms" | "MB" | "tokens";
  ours: Summary;
  /** Bare Serena, unless the title names something else. */
  baseline?: Summary;
  target?: Target;
  /** How many times faster than the baseline we should be in the sum of all samples. */
  sumTarget?: number;
  /** agent-lsp, and how many times faster than it we should be. */
  peer?: Summary;
  peerTarget?: number;
  note?: string;
  /** The questions that the two sides answered differently. A row with any of them misses. */
  differences?: string[];
}

type Samples = Omit<Row, "ours" | "baseline" | "peer"> & {
  ours: number[];
  baseline?: number[];
  peer?: number[];
};

/** Makes a row from raw samples. */
export function row({ ours, baseline, peer, ...rest }: Samples): Row {
  return {
    ...rest,
    ours: summarize(ours),
    ...(baseline && { baseline: summarize(baseline) }),
    ...(peer && { peer: summarize(peer) }),
  };
}

/** Our median over the baseline's. */
export function ratioOf({ ours, baseline }: Row): number | undefined {
  return baseline && ours.median / baseline.median;
}

export function misses({
  ours,
  baseline,
  peer,
  target,
  sumTarget = 0,
  peerTarget = 0,
  differences,
}: Row): boolean {
  if (differences?.length || (peer && peer.median < ours.median * peerTarget)) return true;
  if (target && "over" in target) return ours.median > (baseline?.median ?? 0) + target.over;
  if (!target || !baseline) return false;
  const allowed = "faster" in target ? 1 / target.faster : target.atMost;
  return ours.median > baseline.median * allowed || baseline.sum < ours.sum * sumTarget;
}
