import type { FilterProgram } from "../emit/filter/program";
import { Random } from "../random/random";
import { FilteredMoments, type FilteredSums } from "./filtered-moments";
import { ParticleFilter } from "./particle-filter";
import { isDrawn } from "./sizes";

const PARTICLES = { enumerated: 32, drawn: 64 };
/** In children at one date: the work of a date, and of a survivor's moments. */
const WORK = { date: 32, survivor: 2 };

export interface DrawsToFilter {
  program: FilterProgram;
  /** Of the params. */
  draws: Float64Array[];
  random: number[];
}

export interface FilteredDraws {
  sums: FilteredSums;
  /** Of the last draw. */
  work: number;
}

export function filterAtDraws({ program, draws, random }: DrawsToFilter): FilteredDraws {
  const particles = PARTICLES[isDrawn(program) ? "drawn" : "enumerated"];
  const filter = new ParticleFilter(program, { particles });
  const [moments, stream] = [new FilteredMoments(program), new Random(random)];
  const watch = (t: number): void => moments.add(t, filter.brood);
  for (const params of draws) filter.logLikelihood(params, stream, watch);

  const { born, parentCount } = filter.brood;
  const dates = program.dates.to - program.dates.from;
  const work = born + dates * (WORK.date + WORK.survivor * parentCount);
  return { sums: moments.sums, work };
}
