import { InputError } from "@tenor/dsl";
import { mean } from "../diagnostics/moments";
import { emitFilter } from "../emit/filter/emit-filter";
import type { FilterProgram } from "../emit/filter/program";
import { mostParticles } from "../filter/sizes";
import type { Pilot } from "./pilot";
import type { Scales } from "./scales";
import { spaced } from "./stored-draws";

const TRIALS = 16;
const MOST_GUIDE_PATHS = 128;
export const PARTICLES = { first: 16, few: 64, most: 2048 };
/**
 * Two runs of a quiet filter differ by less than `quiet` in their logs, on average. With more than a few
 * particles, more draws are the cheaper remedy from `bearable` down. One wild run counts as `most`.
 */
const FILTER_GAP = { quiet: 0.9, bearable: 1.4, most: 3 };

/** Adds particles, up to `most`, until the filter's noise is small beside that of the proposal. */
export async function tryFilter(
  { proposal, draws, open, isHurried }: Pilot,
  program: FilterProgram,
  most = PARTICLES.most,
): Promise<{ scales: Scales; isQuiet: boolean }> {
  if (mostParticles(program) === 0) {
    throw new InputError(
      "The regimes have too many cases to sum over, so the evidence cannot be computed.",
    );
  }
  const guides = proposal.paths.map((paths) => spaced(paths, MOST_GUIDE_PATHS));
  const trials = spaced(draws, TRIALS).map(({ params }) => ({ params }));
  const limit = Math.min(most, mostParticles(program));
  for (let particles = PARTICLES.first; ;) {
    const scales = open({ kind: "filter", program, guides, particles });
    const gaps = (await scales.weigh(trials, true)).map(({ first, second }) =>
      Math.abs(first - second),
    );
    const gap = mean(gaps.map((one) => (one < FILTER_GAP.most ? one : FILTER_GAP.most)));
    scales.isNoisy = gap >= FILTER_GAP.bearable;
    const isQuiet = gap < (particles > PARTICLES.few ? FILTER_GAP.bearable : FILTER_GAP.quiet);
    if (isQuiet || particles >= limit || isHurried()) return { scales, isQuiet };
    // The variance falls as one over the particles.
    particles = Math.min(limit, particles * Math.max(2, Math.round((gap / FILTER_GAP.quiet) ** 2)));
  }
}

export const filterOf = ({ compiled: { graph, plan } }: Pilot): FilterProgram =>
  emitFilter(graph, plan.conditional);

export async function tuneFilter(pilot: Pilot): Promise<Scales> {
  return (await tryFilter(pilot, filterOf(pilot))).scales;
}
