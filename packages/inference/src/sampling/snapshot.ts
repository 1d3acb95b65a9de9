import type { Compiled } from "../compile";
import type { Run } from "./run";
import type { SavedStore } from "./store";
import { type Layout, layoutOf } from "./warm-start";

/** Raise this when a chain, a tuning or a store changes so that an older one would be misread. */
const EDITION = 2;

/** Which warm-up a run is at, and what it has cost. */
export interface Course {
  attempt: number;
  /** The length of this attempt's warm-up. */
  sweeps: number;
  /** Whether the chains came from an earlier fit, with no search. */
  isWarm: boolean;
  /** Whether each chain's mode has had its mass measured. */
  wasWeighed?: boolean;
  timing: { warmup_cpu_s: number; sampling_cpu_s: number };
}

/** A run between two steps, from which it goes on as if it had never stopped. Plain data, but not JSON. */
export interface Snapshot {
  edition: number;
  layout: Layout;
  state: Omit<Run, "compiled" | "settings" | "host" | "isOutOfTime">;
  course: Course;
  /** Absent until warm-up is over. */
  store?: SavedStore;
}

export function snapshotTaker(
  compiled: Compiled,
): (run: Run, course: Course, store?: SavedStore) => Snapshot {
  const layout = layoutOf(compiled);
  return (run, course, store) => {
    const { chains, modes, exits, crossesByChance, faults, frozen, restarts, warmup, notes } = run;
    const state = {
      chains,
      modes,
      exits,
      crossesByChance,
      metWithin: run.metWithin,
      faults,
      frozen,
      restarts,
      warmup,
      notes,
    };
    return { edition: EDITION, layout, ...structuredClone({ state, course }), store };
  };
}

/** Whether this sampler can read a snapshot and, given `compiled`, go on from it. */
export function suits({ edition, layout }: Snapshot, compiled?: Compiled): boolean {
  return (
    edition === EDITION &&
    (!compiled || JSON.stringify(layout) === JSON.stringify(layoutOf(compiled)))
  );
}
