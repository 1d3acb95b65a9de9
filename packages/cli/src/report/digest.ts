// All that a report computes from a fit. It loads no library that draws, so a worker can run it.
import type { Model } from "@tenor/dsl";
import { type EquationGroup, typesetModel } from "@tenor/dsl/typeset";
import {
  autocorrelations,
  type Dataset,
  type FittedSeries,
  fittedSeries,
  type Posterior,
  priorDraws,
  quantile,
  statesInPercent,
} from "@tenor/inference";
import { type Densities, densities } from "./density";
import type { Extras } from "./extras";
import { type Trace, thinnedTrace } from "./trace";

/** A posterior, with what it was fitted to. A run is one. */
export interface ReportedFit extends Omit<Posterior, "checkpoint"> {
  model: Model;
  dataset: Dataset;
}

export interface ParamDigest {
  name: string;
  densities: Densities;
  trace: Trace;
  autocorrelations: number[];
}

/** Plain data, which survives `postMessage`. */
export interface Digest extends Pick<Posterior, "summary" | "states" | "regimes"> {
  title: string;
  description: string;
  equations: EquationGroup[];
  dataset: Dataset;
  /** The 5%, 50% and 95% points of each param's prior; none if its restrictions keep too few draws. */
  priors: Record<string, number[]>;
  /** Those that are drawn: a symmetric matrix's one triangle, and at most `MOST_DRAWN`. */
  params: ParamDigest[];
  /** How many could have been. */
  distinctParams: number;
  observed: FittedSeries[];
  /** The states that are known to be in the yields' units. */
  inPercent: string[];
  extras: Extras;
}

const MOST_DRAWN = 160;
const DENSITY_DRAWS = 4000;
const LEAST_PRIOR_DRAWS = 200;
const LAGS = 30;

const sortedFinite = (values: Float64Array): Float64Array => values.filter(Number.isFinite).sort();

function digestParam({ draws }: ReportedFit, name: string, prior?: Float64Array): ParamDigest {
  const [column, width] = [draws.names.indexOf(name), draws.names.length];
  const chains = draws.chains.map((table) =>
    new Float64Array(table.length / width).map((_, draw) => table[draw * width + column]),
  );
  const total = chains.length * chains[0].length;
  const count = Math.min(total, DENSITY_DRAWS);
  const pooled = new Float64Array(count).map((_, i) => {
    const place = Math.floor((i * total) / count);
    return chains[Math.floor(place / chains[0].length)][place % chains[0].length];
  });
  return {
    name,
    densities: densities(sortedFinite(pooled), prior),
    trace: thinnedTrace(chains),
    autocorrelations: autocorrelations(chains, LAGS),
  };
}

/** In their own order. Those that mix worst matter most. */
function chosenToDraw(names: string[], { parameters }: Posterior["summary"]): string[] {
  const size = (name: string): number => parameters[name].ess_bulk || 0;
  const chosen = new Set(names.toSorted((a, b) => size(a) - size(b)).slice(0, MOST_DRAWN));
  return names.filter((name) => chosen.has(name));
}

export function digestFit(fit: ReportedFit, extras: Extras = {}): Digest {
  const { model, dataset, summary, states, regimes } = fit;
  const drawn = priorDraws(fit, DENSITY_DRAWS);
  const names = Object.keys(summary.parameters);
  const seen = new Set<Float64Array | undefined>();
  const distinct = names.filter((name) => !seen.has(drawn.get(name)) && seen.add(drawn.get(name)));
  const priors = new Map(
    [...drawn]
      .map(([name, values]) => [name, sortedFinite(values)] as const)
      .filter(([, values]) => values.length >= LEAST_PRIOR_DRAWS),
  );
  return {
    title: model.title,
    description: model.description,
    equations: typesetModel(model),
    ...{ dataset, summary, states, regimes, extras },
    priors: Object.fromEntries(
      [...priors].map(([name, values]) => [
        name,
        [0.05, 0.5, 0.95].map((p) => quantile(values, p)),
      ]),
    ),
    params: chosenToDraw(distinct, summary).map((name) => digestParam(fit, name, priors.get(name))),
    distinctParams: distinct.length,
    observed: fittedSeries(fit),
    inPercent: statesInPercent(fit),
  };
}
