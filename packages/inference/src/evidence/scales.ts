import { range } from "../collections";
import { Random } from "../random/random";
import type { Schedule } from "./annealing";
import type { StoredDraw } from "./stored-draws";
import { createWeigher, type Weighed, type WeigherSetup, type WeighJob } from "./weigher";

/** Runs jobs in any order and on any thread. */
export type WeighRunner = (job: WeighJob) => Promise<Weighed[]>;

export function inProcessWeighRunner(setup: WeigherSetup): WeighRunner {
  const weigh = createWeigher(setup);
  return async (job) => weigh(job);
}

/**
 * By the cost of a draw: how many go in one job, how many of the proposal's in the first round, and
 * the fewest whose standard error may end the work.
 */
const PACES = {
  exact: { batch: 500, first: 8000, least: 8000 },
  transport: { batch: 125, first: 4000, least: 4000 },
  dear: { batch: 8, first: 64, least: 256 },
};
export type Pace = (typeof PACES)["dear"];

/** Cuts the weighing into jobs. Each has its own random stream, so threads cannot change a result. */
export class Scales {
  readonly kind: WeigherSetup["integration"]["kind"];
  /** How many draws have been weighed. */
  count = 0;
  /** How the draws are annealed, if they are. */
  schedule?: Schedule;
  /** Whether it has a filter whose mean lies in runs too rare to come up. */
  isNoisy = false;
  private jobs = 0;

  constructor(
    setup: WeigherSetup,
    private readonly run: WeighRunner,
    private readonly stream: { seed: number; name: string },
    private readonly deadline: number,
  ) {
    this.kind = setup.integration.kind;
  }

  get pace(): Pace {
    return PACES[this.kind === "filter" || this.schedule ? "dear" : this.kind];
  }

  /** Weighs draws of the run, or so many from the proposal. Fewer come back if time runs out. */
  async weigh(draws: StoredDraw[] | number, twice = false): Promise<Weighed[]> {
    const { stream, deadline, schedule } = this;
    const size = this.pace.batch;
    const total = typeof draws === "number" ? draws : draws.length;
    const results = range(Math.ceil(total / size)).map((i) =>
      this.run({
        draws:
          typeof draws === "number"
            ? Math.min(size, total - i * size)
            : draws.slice(i * size, (i + 1) * size),
        twice,
        schedule,
        random: Random.fromSeed(stream.seed, `${stream.name} ${this.jobs++}`).save(),
        deadline,
      }),
    );
    const weighed = (await Promise.all(results)).flat();
    this.count += weighed.length;
    return weighed;
  }
}
