import { InputError, ModelError } from "@tenor/dsl";
import type { Compiled } from "../compile";
import { mean, quantile } from "../diagnostics/moments";
import { emitFilter } from "../emit/filter/emit-filter";
import type { FilterProgram } from "../emit/filter/program";
import { isDrawn, mostParticles } from "../filter/sizes";
import { LOG_TWO_PI } from "../lower/densities";
import type { Integration } from "./integrand";
import { guideOf, type Proposal } from "./proposal";
import type { Scales } from "./scales";
import { pathsAreWhole, spaced, type StoredDraw } from "./stored-draws";

/**
 * How far a stored path's log weight may typically lie above that of fresh noise: for transport to be
 * taken at once, beside a filter that enumerates or one that draws, and for it to be of any use.
 */
const TRANSPORT_GAP = { besideEnumerated: 3, besideDrawn: 10, most: 40 };
const PILOT_DRAWS = { transport: 64, filter: 16 };
const MOST_GUIDE_PATHS = 128;
const PARTICLES = { first: 16, cheap: 64, most: 2048 };
/** Two runs of a quiet filter differ by less than `mean` in their logs. One wild run counts as `most`. */
const FILTER_GAP = { mean: 0.9, most: 3 };

/** What the transport density lacks: the 2π of each unknown cell, and the labels that it sums over before a chain begins. */
function transportConstant({ graph, plan, program }: Compiled): number {
  const { states, order } = plan.standIn!;
  const cells = states.cells.reduce((count, { unknown }) => count + unknown.count, 0);
  const dummies = program.labels.reduce(
    (sum, labels, chain) =>
      sum + (order + graph.regimeRows[chain].from - graph.rows.from) * Math.log(labels),
    0,
  );
  return (cells * LOG_TWO_PI) / 2 - dummies;
}

export interface Pilot {
  compiled: Compiled;
  proposal: Proposal;
  draws: StoredDraw[];
  open(integration: Integration): Scales;
  /** Whether to make do with what has been tried. */
  isHurried(): boolean;
}

async function tryTransport({
  compiled,
  proposal,
  draws,
  open,
}: Pilot): Promise<{ scales: Scales; gap: number } | undefined> {
  const withPaths = draws.filter(({ path }) => path);
  if (!compiled.plan.standIn || !pathsAreWhole(compiled) || withPaths.length === 0)
    return undefined;
  const guides = proposal.paths.map((paths) => guideOf(compiled.program, paths));
  const scales = open({ kind: "transport", guides, constant: transportConstant(compiled) });
  const weighed = await scales.weigh(spaced(withPaths, PILOT_DRAWS.transport), true);
  const gaps = Float64Array.from(weighed, ({ first, second }) => Math.abs(first - second));
  return { scales, gap: quantile(gaps.sort(), 0.5) };
}

/** Adds particles, up to `most`, until the filter's noise is small beside that of the proposal. */
async function tryFilter(
  { proposal, draws, open, isHurried }: Pilot,
  program: FilterProgram,
  most: number,
): Promise<{ scales: Scales; isQuiet: boolean }> {
  if (mostParticles(program) === 0) {
    throw new InputError(
      "The regimes have too many cases to sum over, so the evidence cannot be computed.",
    );
  }
  const guides = proposal.paths.map((paths) => spaced(paths, MOST_GUIDE_PATHS));
  const trials = spaced(draws, PILOT_DRAWS.filter).map(({ params }) => ({ params }));
  const limit = Math.min(most, mostParticles(program));
  for (let particles = PARTICLES.first; ;) {
    const scales = open({ kind: "filter", program, guides, particles });
    const gaps = (await scales.weigh(trials, true)).map(({ first, second }) =>
      Math.abs(first - second),
    );
    const gap = mean(gaps.map((one) => (one < FILTER_GAP.most ? one : FILTER_GAP.most)));
    const isQuiet = gap < FILTER_GAP.mean;
    if (isQuiet || particles >= limit || isHurried()) return { scales, isQuiet };
    // The variance falls as one over the particles.
    particles = Math.min(limit, particles * Math.max(2, Math.round((gap / FILTER_GAP.mean) ** 2)));
  }
}

const filterOf = ({ compiled: { graph, plan } }: Pilot): FilterProgram =>
  emitFilter(graph, plan.conditional);

export async function tuneFilter(pilot: Pilot): Promise<Scales> {
  return (await tryFilter(pilot, filterOf(pilot), PARTICLES.most)).scales;
}

/** The cheapest way to integrate out the states and regimes that is good enough for a bridge. */
export async function chooseIntegration(pilot: Pilot): Promise<Scales> {
  if (pilot.compiled.plan.isLinear) return pilot.open({ kind: "exact" });
  const transport = await tryTransport(pilot);
  if (!transport || !(transport.gap <= TRANSPORT_GAP.most)) return tuneFilter(pilot);
  if (transport.gap <= TRANSPORT_GAP.besideEnumerated) return transport.scales;

  let program: FilterProgram;
  try {
    program = filterOf(pilot);
  } catch (error) {
    // The model is too large to filter.
    if (error instanceof ModelError) return transport.scales;
    throw error;
  }
  if (isDrawn(program) && transport.gap <= TRANSPORT_GAP.besideDrawn) return transport.scales;
  const { scales, isQuiet } = await tryFilter(pilot, program, PARTICLES.cheap);
  return isQuiet ? scales : transport.scales;
}
