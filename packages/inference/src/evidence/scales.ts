import { range } from "../collections";
import { Random } from "../random/random";
import type { StoredDraw } from "./stored-draws";
import { createWeigher, type Weighed, type WeigherSetup, type WeighJob } from "./weigher";

/** Runs jobs in any order and on any thread. */
export type WeighRunner = (job: WeighJob) => Promise<Weighed[]>;

export function inProcessWeighRunner(setup: WeigherSetup): WeighRunner {
  const weigh = createWeigher(setup);
  return async (job) => weigh(job);
}

/** The draws in one job, which are fewer where each is dear. */
const BATCH = { exact: 500, transport: 125, filter: 8 };

/** Cuts the weighing into jobs. Each has its own random stream, so threads cannot change a result. */
export class Scales {
  readonly kind: WeigherSetup["integration"]["kind"];
  /** How many draws have been weighed. */
  count = 0;
  private jobs = 0;

  constructor(
    setup: WeigherSetup,
    private readonly run: WeighRunner,
    private readonly stream: { seed: number; name: string },
    private readonly deadline: number,
  ) {
    this.kind = setup.integration.kind;
  }

  /** Weighs draws of the run, or so many from the proposal. Fewer come back if time runs out. */
  async weigh(draws: StoredDraw[] | number, twice = false): Promise<Weighed[]> {
    const { stream, deadline } = this;
    const size = BATCH[this.kind];
    const total = typeof draws === "number" ? draws : draws.length;
    const results = range(Math.ceil(total / size)).map((i) =>
      this.run({
        draws:
          typeof draws === "number"
            ? Math.min(size, total - i * size)
            : draws.slice(i * size, (i + 1) * size),
        twice,
        random: Random.fromSeed(stream.seed, `${stream.name} ${this.jobs++}`).save(),
        deadline,
      }),
    );
    const weighed = (await Promise.all(results)).flat();
    this.count += weighed.length;
    return weighed;
  }
}
