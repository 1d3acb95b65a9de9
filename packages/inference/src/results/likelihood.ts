import { InputError } from "@tenor/dsl";
import type { Compiled } from "../compile";
import { emitFilter } from "../emit/filter/emit-filter";
import { Result } from "../emit/program";
import { estimateLikelihood } from "../filter/estimate";
import { MOST_LABELLINGS, mostParticles } from "../filter/sizes";
import { PARAMS } from "../graph/node";
import { LOST_PRECISION, startMachine } from "../moves/target";
import { readValues, type Values } from "../prior/values";
import { Random } from "../random/random";
import { DEFAULT_LIKELIHOOD_SETTINGS } from "../sampling/settings";

export interface Likelihood {
  loglik: number;
  /** The Monte Carlo standard error: 0 where the likelihood is exact. */
  se: number;
  /** False if time ran out before `se` reached its target. */
  converged: boolean;
}

type LikelihoodSettings = typeof DEFAULT_LIKELIHOOD_SETTINGS;
type Found = Likelihood & { isPrecise: boolean };

/** A filter's result is refused if rounding may have moved it by more than this. */
const MOST_ROUNDING = 0.01;

function fromResiduals({ program }: Compiled, params: ArrayLike<number>): Found {
  const { arrays, kernels } = startMachine(program);
  arrays[PARAMS].set(params);
  kernels.marginalDensity();
  const isPrecise = !(arrays.results[Result.impreciseDates] > 0);
  return { loglik: arrays.results[Result.logLikelihood], se: 0, converged: true, isPrecise };
}

function byFilter(
  { graph, plan }: Compiled,
  params: ArrayLike<number>,
  { seed, maxTime }: LikelihoodSettings,
): Found {
  const began = Date.now();
  const program = emitFilter(graph, plan.conditional);
  if (mostParticles(program) === 0) {
    throw new InputError(
      `The regimes have too many cases to filter: the product of the chains' numbers of labels may be at most ${MOST_LABELLINGS}, or less beside many states.`,
    );
  }
  const spent = (): number => (Date.now() - began) / (1000 * maxTime);
  const { rounding, ...found } = estimateLikelihood(
    program,
    params,
    Random.fromSeed(seed, "loglik"),
    spent,
  );
  return { ...found, isPrecise: rounding < MOST_ROUNDING };
}

/** The log density of the data given the params, with the states and the regimes integrated out. */
export function logLikelihood(
  compiled: Compiled,
  at: Values,
  { seed = DEFAULT_LIKELIHOOD_SETTINGS.seed, maxTime = DEFAULT_LIKELIHOOD_SETTINGS.maxTime } = {},
): Likelihood {
  const { graph, plan } = compiled;
  const params = readValues(at, graph.template.expanded.params, graph);
  const { isPrecise, ...found } = plan.isLinear
    ? fromResiduals(compiled, params)
    : byFilter(compiled, params, { seed, maxTime });
  if (!Number.isFinite(found.loglik)) {
    throw new InputError(
      "The likelihood at these values is zero, or cannot be computed. Look for a variance that is not " +
        "positive or is tiny beside another, or for unstable dynamics under a stationary start.",
    );
  }
  if (!isPrecise) throw new InputError(LOST_PRECISION);
  return found;
}
