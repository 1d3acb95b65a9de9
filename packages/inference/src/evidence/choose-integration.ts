import { InputError, ModelError } from "@tenor/dsl";
import { findStandIn } from "../analyse/stand-in";
import type { Compiled } from "../compile";
import { quantile } from "../diagnostics/moments";
import { emit } from "../emit/emit";
import type { FilterProgram } from "../emit/filter/program";
import { isDrawn, mostParticles } from "../filter/sizes";
import { LOG_TWO_PI } from "../lower/densities";
import type { Pilot } from "./pilot";
import { guideOf } from "./proposal";
import type { Scales } from "./scales";
import { pathsAreWhole, spaced } from "./stored-draws";
import { tuneAnnealing } from "./tune-annealing";
import { filterOf, PARTICLES, tryFilter, tuneFilter } from "./tune-filter";

/**
 * How far a stored path's log weight may typically lie above that of fresh noise: for transport to be
 * taken at once, and for annealing to be cheaper than a filter with many particles.
 */
const STAND_IN_GAP = { near: 3, most: 60 };
const TRIALS = 64;
/** The gaps between the two sides' log weights that annealing aims at, and the most that needs none. */
const GAPS = { bridge: { aim: 4, plain: 12 }, oneSided: { aim: 1.5, plain: 0 } };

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

function openTransport({ compiled, proposal, draws, open }: Pilot): Scales | undefined {
  const { plan, program } = compiled;
  if (!plan.standIn || !pathsAreWhole(compiled) || !draws.some(({ path }) => path))
    return undefined;
  const guides = proposal.paths.map((paths) => guideOf(program, paths));
  return open({ kind: "transport", guides, constant: transportConstant(compiled) }, program);
}

async function standInGap({ draws }: Pilot, transport: Scales): Promise<number> {
  const withPaths = draws.filter(({ path }) => path);
  const weighed = await transport.weigh(spaced(withPaths, TRIALS), true);
  const gaps = Float64Array.from(weighed, ({ first, second }) => Math.abs(first - second));
  return quantile(gaps.sort(), 0.5);
}

/** Absent where the model is too large to filter. */
function possibleFilter(pilot: Pilot): FilterProgram | undefined {
  try {
    const program = filterOf(pilot);
    return mostParticles(program) > 0 ? program : undefined;
  } catch (error) {
    if (error instanceof ModelError) return undefined;
    throw error;
  }
}

/** The cheapest way to integrate out the states and regimes that is good enough for a bridge. */
export async function chooseIntegration(pilot: Pilot): Promise<Scales> {
  if (pilot.compiled.plan.isLinear) return pilot.open({ kind: "exact" });
  const transport = openTransport(pilot);
  if (!transport) return tuneFilter(pilot);

  const gap = await standInGap(pilot, transport);
  const filter = gap <= STAND_IN_GAP.near ? undefined : possibleFilter(pilot);
  if (filter && !(gap <= STAND_IN_GAP.most)) return (await tryFilter(pilot, filter)).scales;
  if (filter && !isDrawn(filter)) {
    const { scales, isQuiet } = await tryFilter(pilot, filter, PARTICLES.few);
    if (isQuiet) return scales;
  }
  const isBridged = await tuneAnnealing(pilot, transport, GAPS.bridge);
  return isBridged || !filter ? transport : (await tryFilter(pilot, filter)).scales;
}

/** The sampler does without a stand-in where a state bends the loadings, but annealing can mend a poor one. */
function withStandIn(compiled: Compiled): Compiled {
  const { graph, plan: own } = compiled;
  if (own.standIn) return compiled;
  const plan = { ...own, standIn: findStandIn(graph, own.conditional) };
  return { ...compiled, plan, program: emit(graph, plan) };
}

/** Annealing that needs neither the filter nor a bridge. */
export async function chooseAnnealing(pilot: Pilot): Promise<Scales> {
  const scales = pilot.compiled.plan.isLinear
    ? pilot.open({ kind: "exact" })
    : openTransport({ ...pilot, compiled: withStandIn(pilot.compiled) });
  if (!scales) {
    throw new InputError(
      "--method annealed needs a Gaussian stand-in for the states, and their whole paths, which this run lacks. Use another method.",
    );
  }
  await tuneAnnealing(pilot, scales, GAPS.oneSided);
  return scales;
}
