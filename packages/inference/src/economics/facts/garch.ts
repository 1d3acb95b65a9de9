import { mean } from "../../diagnostics/moments";
import { climb } from "../../numerics/climb";
import { dot } from "../../numerics/dense";
import type { Objective } from "../../numerics/objective";
import { regress } from "./regression";

export interface Garch {
  alpha: number;
  beta: number;
}

const LEAST_RESIDUALS = 20;
const MOST_EVALUATIONS = 200;
/** The climb starts from the best of these: alpha + beta, and alpha's share of that. */
const STARTS = [0.3, 0.8, 0.95, 0.99].flatMap((sum) => [0.03, 0.2].map((share) => [sum, share]));
/** A product of this many variances is taken before each logarithm. */
const BETWEEN_LOGS = 16;

/** The square and the variance before the first date are this average of the first squares. */
const BACKCAST = { dates: 75, decay: 0.94 };

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));
const logit = (p: number): number => Math.log(p / (1 - p));

function backcast(squares: Float64Array): number {
  const weights = squares.subarray(0, BACKCAST.dates).map((_, t) => BACKCAST.decay ** t);
  return dot(weights, squares) / (weights.length * mean(weights));
}

/** The normal log likelihood at (log omega, logit of alpha + beta, logit of alpha's share), for squares of mean 1. */
function likelihoodOf(squares: Float64Array): Objective {
  const before = backcast(squares);
  return (point, gradient) => {
    // Numbers that come out of an array pattern stay boxed in V8, so none is used here.
    const omega = Math.exp(point[0]),
      sum = logistic(point[1]),
      share = logistic(point[2]);
    const alpha = sum * share,
      beta = sum * (1 - share);
    let variance = omega + sum * before,
      product = 1,
      deviance = 0;
    // The variance's slopes in omega, alpha and beta, and then the likelihood's.
    let byOmega = 1,
      byAlpha = +before,
      byBeta = +before,
      inOmega = 0,
      inAlpha = 0,
      inBeta = 0;
    for (let t = 0; t < squares.length; t++) {
      const precision = 1 / variance;
      const pull = ((squares[t] * precision - 1) * precision) / 2;
      deviance += squares[t] * precision;
      product *= variance;
      if (t % BETWEEN_LOGS === 0) {
        deviance += Math.log(product);
        product = 1;
      }
      inOmega += pull * byOmega;
      inAlpha += pull * byAlpha;
      inBeta += pull * byBeta;
      byOmega = 1 + beta * byOmega;
      byAlpha = squares[t] + beta * byAlpha;
      byBeta = variance + beta * byBeta;
      variance = omega + alpha * squares[t] + beta * variance;
    }
    gradient[0] = inOmega * omega;
    gradient[1] = (inAlpha * alpha + inBeta * beta) * (1 - sum);
    gradient[2] = (inAlpha - inBeta) * alpha * (1 - share);
    return -(deviance + Math.log(product)) / 2;
  };
}

/**
 * GARCH(1,1) (Bollerslev 1986) by maximum likelihood, with alpha + beta < 1, on the residuals of a
 * least-squares AR(1). Blanks are passed over.
 */
export function garchOfResiduals(series: Float64Array): Garch {
  const later = series.subarray(1);
  const [slope] = regress(later, [series]);
  const squares = new Float64Array(later.length);
  let count = 0;
  for (let t = 0; t < later.length; t++) {
    const residual = later[t] - slope * series[t];
    if (!Number.isNaN(residual)) squares[count++] = residual;
  }
  const present = squares.subarray(0, count);
  const intercept = mean(present);
  for (let t = 0; t < count; t++) present[t] = (present[t] - intercept) * (present[t] - intercept);
  const scale = mean(present);
  if (count < LEAST_RESIDUALS || !(scale > 0 && scale < Infinity)) return { alpha: NaN, beta: NaN };
  for (let t = 0; t < count; t++) present[t] /= scale;

  const likelihood = likelihoodOf(present);
  const starts = STARTS.map(([sum, share]) =>
    Float64Array.of(Math.log(1 - sum), logit(sum), logit(share)),
  );
  const gradient = new Float64Array(3);
  const heights = starts.map((start) => likelihood(start, gradient));
  const { point } = climb(
    likelihood,
    starts[heights.indexOf(Math.max(...heights))],
    MOST_EVALUATIONS,
  );
  const [sum, share] = [logistic(point[1]), logistic(point[2])];
  return { alpha: sum * share, beta: sum * (1 - share) };
}
