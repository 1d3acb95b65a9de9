import { InputError } from "@tenor/dsl";
import type { Compiled } from "../compile";
import { mean, quantile } from "../diagnostics/moments";
import { emitFilter } from "../emit/filter/emit-filter";
import { isExact, mostParticles } from "../filter/sizes";
import { LOG_TWO_PI } from "../lower/densities";
import type { Integration } from "./integrand";
import { guideOf, type Proposal } from "./proposal";
import type { Scales } from "./scales";
import { pathsAreWhole, spaced, type StoredDraw } from "./stored-draws";

/** Transport serves while a stored path's log weight is at most this far above that of fresh noise. */
const MOST_TRANSPORT_GAP = 30;
const PILOT_DRAWS = { transport: 64, filter: 16 };
const MOST_GUIDE_PATHS = 128;
/** Particles double until two runs' logs typically differ by less than `gap`. */
const PARTICLES = { first: 16, most: 2048, gap: 0.7 };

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
}

async function tryTransport({
  compiled,
  proposal,
  draws,
  open,
}: Pilot): Promise<Scales | undefined> {
  const withPaths = draws.filter(({ path }) => path);
  if (!compiled.plan.standIn || !pathsAreWhole(compiled) || withPaths.length === 0)
    return undefined;
  const guides = proposal.paths.map((paths) => guideOf(compiled.program, paths));
  const scales = open({ kind: "transport", guides, constant: transportConstant(compiled) });
  const weighed = await scales.weigh(spaced(withPaths, PILOT_DRAWS.transport), true);
  const gaps = Float64Array.from(weighed, ({ first, second }) => Math.abs(first - second));
  return quantile(gaps.sort(), 0.5) <= MOST_TRANSPORT_GAP ? scales : undefined;
}

/** A particle filter with as few particles as keep its noise small beside that of the proposal. */
export async function tuneFilter({ compiled, proposal, draws, open }: Pilot): Promise<Scales> {
  const program = emitFilter(compiled.graph, compiled.plan.conditional);
  const most = Math.min(PARTICLES.most, mostParticles(program));
  if (most === 0) {
    throw new InputError(
      "The regimes have too many cases to sum over, so the evidence cannot be computed.",
    );
  }
  const guides = proposal.paths.map((paths) => spaced(paths, MOST_GUIDE_PATHS));
  const trials = spaced(draws, PILOT_DRAWS.filter).map(({ params }) => ({ params }));
  for (let particles = PARTICLES.first; ; particles *= 2) {
    const scales = open({ kind: "filter", program, guides, particles });
    if (particles >= most || isExact(program)) return scales;
    const weighed = await scales.weigh(trials, true);
    // One wild run must not decide.
    const gaps = weighed.map(({ first, second }) => Math.min(3, Math.abs(first - second)));
    if (
      weighed.length < trials.length ||
      mean(gaps.map((gap) => (gap >= 0 ? gap : 3))) < PARTICLES.gap
    ) {
      return scales;
    }
  }
}

/** The cheapest way to integrate out the states and regimes that is good enough for a bridge. */
export async function chooseIntegration(pilot: Pilot): Promise<Scales> {
  if (pilot.compiled.plan.isLinear) return pilot.open({ kind: "exact" });
  return (await tryTransport(pilot)) ?? tuneFilter(pilot);
}
