import { range, unique } from "../collections";
import { type Diagnosis, diagnose } from "../diagnostics/diagnose";
import { effectiveSize } from "../diagnostics/ess";
import { mean } from "../diagnostics/moments";
import { runJobs, type Runner } from "./jobs";
import type { Run } from "./run";
import type { DrawStore } from "./store";

const RHAT_LIMIT = 1.01;
/** Chains that each have this many effective draws, and an R-hat above `APART`, will not meet. */
const WELL_MIXED = 200;
export const APART = 1.05;
/** More stored values than this are diagnosed on threads, a few params at a time so that they are not all copied at once. */
const [MOST_VALUES_ALONE, PARAMS_AT_ONCE] = [3e5, 32];

export interface Verdict {
  converged: boolean;
  /** For each param. */
  diagnoses: Diagnosis[];
  minEss: number;
  maxRhat: number;
  /** Whether each chain mixes well, but in a place of its own. */
  apart: boolean;
  /** If it has not converged, why. */
  reason?: string;
}

// A param that never moved has no diagnostics, and is the worst there can be. One that has no tail
// ESS alone has a twentieth of its draws at one edge, such as a probability that rounds to 1.
const essOf = ({ ess_bulk, ess_tail }: Diagnosis): number =>
  Math.min(ess_bulk, ess_tail || Infinity) || 0;
const rhatOf = ({ rhat }: Diagnosis): number => rhat || Infinity;

export function areApart(rhat: number, traces: Float64Array[]): boolean {
  return rhat > APART && traces.every((trace) => effectiveSize([trace]) > WELL_MIXED);
}

async function diagnoseAll(runner: Runner, store: DrawStore, count: number): Promise<Diagnosis[]> {
  const draws = store.draws.length * store.draws[0].items.length;
  if (draws * count <= MOST_VALUES_ALONE)
    return range(count).map((cell) => diagnose(store.traces(cell)));
  const diagnoses: Diagnosis[] = [];
  for (let from = 0; from < count; from += PARAMS_AT_ONCE) {
    const cells = range(Math.min(PARAMS_AT_ONCE, count - from), from);
    diagnoses.push(
      ...(await runJobs(
        runner,
        "diagnose",
        cells.map((cell) => store.traces(cell)),
      )),
    );
  }
  return diagnoses;
}

export async function judge({ compiled, settings, host }: Run, store: DrawStore): Promise<Verdict> {
  const names = compiled.graph.template.expanded.paramCells;
  // A simplex of one cell cannot move.
  const free = unique(
    compiled.plan.coordinates.list.flatMap(({ cells }) => cells.map(({ index }) => index)),
  );
  const diagnoses = await diagnoseAll(host.runner, store, names.length);
  if (free.length === 0)
    return { converged: true, diagnoses, minEss: Infinity, maxRhat: 1, apart: false };
  const slowest = free.reduce((a, b) => (essOf(diagnoses[b]) < essOf(diagnoses[a]) ? b : a));
  const worst = free.reduce((a, b) => (rhatOf(diagnoses[b]) > rhatOf(diagnoses[a]) ? b : a));
  const [minEss, maxRhat] = [essOf(diagnoses[slowest]), rhatOf(diagnoses[worst])];
  const traces = store.traces(worst);
  const apart = areApart(maxRhat, traces);
  const converged = maxRhat < RHAT_LIMIT && minEss > settings.ess;

  let reason: string | undefined;
  if (maxRhat === Infinity) reason = `${names[worst]} has too few distinct draws to be judged.`;
  else if (maxRhat >= RHAT_LIMIT) {
    const means = traces.map((trace) => Number(mean(trace).toPrecision(4))).join(", ");
    const lead = apart
      ? "The posterior has modes that the chains do not cross. They"
      : "The chains";
    reason = `${lead} differ most in ${names[worst]} (R-hat ${maxRhat.toFixed(3)}), whose means by chain are ${means}.`;
  } else if (!converged) {
    reason = `${names[slowest]} has an ESS of ${Math.floor(minEss)}, and more than ${settings.ess} is needed.`;
  }
  return { converged, diagnoses, minEss, maxRhat, apart, reason };
}
