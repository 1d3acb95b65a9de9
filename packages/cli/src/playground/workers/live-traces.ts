import type { Job, JobResult, Snapshot } from "@tenor/inference";
import type { FitEvent } from "../protocol";

const MOST_TRACES = 12;

/** A few cells, taken from each param in turn. */
function chosenCells(names: string[]): { name: string; cell: number }[] {
  const seen = new Map<string, number>();
  return names
    .map((name, cell) => {
      const [param] = name.split("[");
      seen.set(param, (seen.get(param) ?? 0) + 1);
      return { name, cell, turn: seen.get(param)! };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_TRACES)
    .sort((a, b) => a.cell - b.cell);
}

/** Reports a fit's draws so far: those of warm-up, which no snapshot holds, and then those that are kept. */
export class LiveTraces {
  private readonly cells: ReturnType<typeof chosenCells>;
  /** Each chain's draws in the warm-up that is under way. */
  private warmup: Float64Array[][] = [];
  private window = { begun: 0, ended: 0 };

  constructor(
    paramCells: string[],
    private readonly emit: (event: FitEvent) => void,
  ) {
    this.cells = chosenCells(paramCells);
  }

  /** For each job of warm-up. Those of one window are begun together, in the order of the chains. */
  async watch({ kind }: Job, work: PromiseLike<JobResult>): Promise<JobResult> {
    if (kind !== "adapt") return work;
    const chain = this.window.begun++;
    const result = (await work) as Extract<JobResult, { scores: unknown }>;
    this.warmup[chain] = [...(this.warmup[chain] ?? []), ...result.draws];
    if (++this.window.ended === this.window.begun) {
      this.window = { begun: 0, ended: 0 };
      this.show(this.warmup, true);
    }
    return result;
  }

  showKept({ store }: Snapshot): void {
    if (!store?.draws[0].items.length) return;
    this.warmup = [];
    const chains = store.draws.map(({ items }) => items);
    this.show(chains, false);
  }

  private show(chains: Float64Array[][], isWarmup: boolean): void {
    const traces = this.cells.map(({ name, cell }) => ({
      name,
      chains: chains.map((draws) => Float64Array.from(draws, (draw) => draw[cell])),
    }));
    this.emit({ traces, isWarmup });
  }
}
