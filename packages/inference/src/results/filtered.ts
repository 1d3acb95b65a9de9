import { ModelError } from "@tenor/dsl";
import { range } from "../collections";
import { emitFilter } from "../emit/filter/emit-filter";
import type { FilterProgram } from "../emit/filter/program";
import { type DrawsToFilter, filterAtDraws } from "../filter/filter-draws";
import { FilteredMoments } from "../filter/filtered-moments";
import { isDrawn, mostParticles } from "../filter/sizes";
import { Random } from "../random/random";
import { runJobs } from "../sampling/jobs";
import type { Run } from "../sampling/run";
import type { DrawStore } from "../sampling/store";

const DRAWS = { least: 8, most: 200 };
/** A tenth of a sweep's work at one date, as the filter counts its own. */
const SWEEP_WORK = { plain: 1, withLattice: 4 };
/** About a tenth of a second, which even the shortest fit can spare. */
const LEAST_WORK = 1e6;
/** More work than this, or that of particles that are drawn, repays the threads' start on it, and is shared out in so many jobs. */
const [MOST_WORK_ALONE, JOBS] = [4 * LEAST_WORK, 4];

/** Absent for a model that has nothing latent, or is too large to filter. */
export function filterProgramFor({ compiled: { graph, plan } }: Run): FilterProgram | undefined {
  const { states, regimes } = graph.template.expanded;
  if (states.length + regimes.length === 0) return undefined;
  try {
    const program = emitFilter(graph, plan.conditional);
    return mostParticles(program) > 0 ? program : undefined;
  } catch (error) {
    if (error instanceof ModelError) return undefined;
    throw error;
  }
}

/** Filters at evenly spaced draws of the params: as many as a count of work says take a tenth of the fit's time, or few once that is up. */
export async function filterDraws(
  run: Run,
  store: DrawStore,
): Promise<FilteredMoments | undefined> {
  const program = filterProgramFor(run);
  if (!program) return undefined;
  const all = store.draws.flatMap(({ items }) => items);
  const jobOf = (draws: Float64Array[], i: number): DrawsToFilter => ({
    program,
    draws,
    random: Random.fromSeed(run.settings.seed, `filtered ${i}`).save(),
  });
  const first = filterAtDraws(jobOf([all[0]], 0));

  const sweeps = (run.warmup + store.sweeps) * store.draws.length;
  const dates = program.dates.to - program.dates.from;
  const spared = dates * sweeps * SWEEP_WORK[program.lattice ? "withLattice" : "plain"];
  const affordable = Math.max(LEAST_WORK, run.isOutOfTime() ? 0 : spared) / first.work;
  const count = Math.min(DRAWS.most, all.length, Math.max(DRAWS.least, Math.floor(affordable)));
  const draws = range(count - 1, 1).map((i) => all[Math.floor((i * all.length) / count)]);
  const parts = range(JOBS).map((job) => draws.filter((_, i) => i % JOBS === job));
  const rest =
    count * first.work > MOST_WORK_ALONE || isDrawn(program)
      ? await runJobs(
          run.host.runner,
          "filter",
          parts.map((part, i) => jobOf(part, i + 1)),
        )
      : [filterAtDraws(jobOf(draws, 1))];

  const moments = new FilteredMoments(program);
  for (const { sums } of [first, ...rest]) moments.absorb(sums);
  return moments;
}
