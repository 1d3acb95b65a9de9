import { InputError } from "@tenor/dsl";
import type { Compiled } from "../compile";
import { Result } from "../emit/program";
import { PARAMS } from "../graph/node";
import { LOST_PRECISION, startMachine } from "../moves/target";
import { readValues, type Values } from "../prior/values";

/** The log density of the data given the params, with the states integrated out. */
export function logLikelihood(
  { graph, program }: Compiled,
  at: Values,
): { loglik: number; se: number } {
  const { arrays, kernels } = startMachine(program);
  arrays[PARAMS].set(readValues(at, graph.template.expanded.params, graph));
  kernels.density();
  const loglik = arrays.results[Result.logLikelihood];
  if (!Number.isFinite(loglik)) {
    throw new InputError(
      "The likelihood at these values is zero, or cannot be computed. Look for a variance that is not " +
        "positive or is tiny beside another, or for unstable dynamics under a stationary start.",
    );
  }
  if (arrays.results[Result.impreciseDates] > 0) throw new InputError(LOST_PRECISION);
  return { loglik, se: 0 };
}
