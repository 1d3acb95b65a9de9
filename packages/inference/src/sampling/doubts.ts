import { range } from "../collections";
import { diagnose } from "../diagnostics/diagnose";
import { mean } from "../diagnostics/moments";
import { widestSeparation } from "../diagnostics/separation";
import { REGIMES, STATES } from "../graph/node";
import { areApart } from "./convergence";
import type { Path } from "./jobs";
import type { Run } from "./run";
import type { DrawStore } from "./store";

/** Few draws keep their paths, so their R-hat is noisier than a param's. */
const PATH_RHAT_LIMIT = 1.05;
/** This one is of half the draws, in the direction that mixes most slowly. */
const COMBINATION_RHAT_LIMIT = 1.1;

interface Doubt {
  reason: string;
  apart?: boolean;
}

/** The mean over the dates of each regime and each nonlinear cell. */
function pathAverages({ compiled }: Run): { name: string; of: (path: Path) => number }[] {
  const { plan, graph, program } = compiled;
  const { stateCells, regimes } = graph.template.expanded;
  const average = (values: Float64Array, array: string, column: number, dates: number[]): number =>
    mean(Float64Array.from(dates, (t) => values[t * program.code.layout.series[array] + column]));
  const sample = range(graph.sampleRows.to - graph.sampleRows.from, graph.sampleRows.from);
  return [
    ...plan.conditional.nonlinear.map(({ name, column, unknown }) => {
      const dates = range(program.rows).filter(unknown.has);
      return {
        name: stateCells[column] ?? name,
        of: (path: Path) => average(path.states, STATES, column, dates),
      };
    }),
    ...regimes.map(({ name }, chain) => ({
      name,
      of: (path: Path) => average(path.regimes, REGIMES, chain, sample),
    })),
  ];
}

/** The first region that no chain has visited, and whose pilot found no way to one that they have. */
export function firstOutOfReach(exits: number[][], visits: number[]): number {
  let joined = exits.map((_, i) => visits[i] > 0);
  for (let pass = 0; pass < exits.length; pass++) {
    joined = exits.map((others, i) => joined[i] || others.some((other) => joined[other]));
  }
  return joined.indexOf(false);
}

function doubtAboutCombinations({ compiled }: Run, store: DrawStore): Doubt | undefined {
  const widest = widestSeparation(store.draws.map(({ items }) => items));
  if (!widest || widest.rhat < COMBINATION_RHAT_LIMIT) return undefined;
  const { weights, traces, rhat } = widest;
  const leading = range(weights.length)
    .sort((a, b) => Math.abs(weights[b]) - Math.abs(weights[a]))
    .slice(0, 2)
    .map((cell) => compiled.graph.template.expanded.paramCells[cell]);
  const reason = `The chains agree on each param, but differ in a combination, chiefly of ${leading.join(" and ")} (R-hat ${rhat.toFixed(3)}).`;
  return { reason, apart: areApart(rhat, traces) };
}

/** Why a run whose params agree has not converged all the same, if it has not. */
export function doubtAbout(run: Run, store: DrawStore): Doubt | undefined {
  const missed = firstOutOfReach(run.exits, store.visits);
  if (missed >= 0)
    return {
      reason: `No chain reached mode ${missed + 1} of the ${run.exits.length} that the search found.`,
    };
  for (const { name, of } of pathAverages(run)) {
    const { rhat } = diagnose(store.paths.map(({ items }) => Float64Array.from(items, of)));
    if (rhat >= PATH_RHAT_LIMIT)
      return {
        reason: `The chains differ in the path of ${name} (R-hat ${rhat.toFixed(3)} for its mean over the dates).`,
      };
  }
  return doubtAboutCombinations(run, store);
}
