import { InputError } from "@tenor/dsl";
import type { Compiled } from "../compile";
import { Result } from "../emit/program";
import { PARAMS } from "../graph/node";
import { LOST_PRECISION, startMachine } from "../moves/target";
import { ExactFilter } from "../paths/exact-filter";
import { readValues, type Values } from "../prior/values";

/** The log density of the data given the params, with the states or the regimes integrated out. */
export function logLikelihood(compiled: Compiled, at: Values): { loglik: number; se: number } {
  const { graph, program, plan } = compiled;
  if (!plan.isLinear && !ExactFilter.applies(compiled)) {
    throw new InputError(
      "This model's likelihood has no exact form. `loglik` takes linear-Gaussian models, and models whose only latent series are regimes; blanks in an `mvnormal` observation count as latent.",
    );
  }
  const machine = startMachine(program);
  const { arrays, kernels } = machine;
  arrays[PARAMS].set(readValues(at, graph.template.expanded.params, graph));
  if (plan.isLinear) kernels.marginalDensity();
  const loglik = plan.isLinear
    ? arrays.results[Result.logLikelihood]
    : new ExactFilter(machine, compiled).logLikelihood();
  if (!Number.isFinite(loglik)) {
    throw new InputError(
      "The likelihood at these values is zero, or cannot be computed. Look for a variance that is not " +
        "positive or is tiny beside another, or for unstable dynamics under a stationary start.",
    );
  }
  if (arrays.results[Result.impreciseDates] > 0) throw new InputError(LOST_PRECISION);
  return { loglik, se: 0 };
}
