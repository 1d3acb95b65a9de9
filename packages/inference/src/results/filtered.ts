import { ModelError } from "@tenor/dsl";
import { emitFilter } from "../emit/filter/emit-filter";
import type { FilterProgram } from "../emit/filter/program";
import { FilteredMoments } from "../filter/filtered-moments";
import { ParticleFilter } from "../filter/particle-filter";
import { isDrawn, mostParticles } from "../filter/sizes";
import { Random } from "../random/random";
import type { Run } from "../sampling/run";
import type { DrawStore } from "../sampling/store";

const DRAWS = { least: 8, most: 200 };
const PARTICLES = { enumerated: 32, drawn: 64 };
/** In children at one date: the work of a date and of a survivor's moments, and a tenth of a sweep's. */
const WORK = { date: 32, survivor: 2, sweep: 1, sweepWithLattice: 4 };
/** About a tenth of a second, which even the shortest fit can spare. */
const LEAST_WORK = 1e6;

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

/** Filters at evenly spaced draws of the params: as many as a count of work, and no clock, says take a tenth of the fit's time. */
export function filterDraws(run: Run, store: DrawStore): FilteredMoments | undefined {
  const program = filterProgramFor(run);
  if (!program) return undefined;
  const particles = PARTICLES[isDrawn(program) ? "drawn" : "enumerated"];
  const filter = new ParticleFilter(program, { particles });
  const moments = new FilteredMoments(program);
  const random = Random.fromSeed(run.settings.seed, "filtered");
  const draws = store.draws.flatMap(({ items }) => items);
  const watch = (t: number): void => moments.add(t, filter.brood);

  filter.logLikelihood(draws[0], random, watch);
  const sweeps = (run.warmup + store.sweeps) * store.draws.length;
  const { born, parentCount } = filter.brood;
  const dates = program.dates.to - program.dates.from;
  const work = born + dates * (WORK.date + WORK.survivor * parentCount);
  const spared = dates * sweeps * (program.lattice ? WORK.sweepWithLattice : WORK.sweep);
  const affordable = Math.max(LEAST_WORK, spared) / work;
  const count = Math.min(DRAWS.most, draws.length, Math.max(DRAWS.least, Math.floor(affordable)));
  for (let i = 1; i < count; i++) {
    filter.logLikelihood(draws[Math.floor((i * draws.length) / count)], random, watch);
  }
  return moments;
}
