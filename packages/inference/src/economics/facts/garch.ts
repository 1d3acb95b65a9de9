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
/** The variances are multiplied up, and kept within this factor of 1, as a logarithm in the loop would double its time. */
const RESCALE = 1e100;

/** The square and the variance before the first date are this average of the first squares. */
const BACKCAST_WEIGHTS = Float64Array.from({ length: 75 }, (_, t) => 0.94 ** t);

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));
const logit = (p: number): number => Math.log(p / (1 - p));

function backcast(squares: Float64Array): number {
  const weights = BACKCAST_WEIGHTS.subarray(0, squares.length);
  return dot(weights, squares) / (weights.length * mean(weights));
}

/** The normal log likelihood at (log omega, logit of alpha + beta, logit of alpha's share), for squares of mean 1. */
function logLikelihood(
  squares: Float64Array,
  before: number,
  point: Float64Array,
  gradient: Float64Array,
): number {
  // Numbers that come out of an array pattern stay boxed in V8, so none is used here.
  const omega = Math.exp(point[0]),
    sum = logistic(point[1]),
    share = logistic(point[2]);
  const alpha = sum * share,
    beta = sum * (1 - share),
    most = +RESCALE,
    least = 1 / most;
  let variance = omega + sum * before,
    product = 1,
    rescalings = 0,
    ratios = 0;
  // The variance's slopes in omega, alpha and beta, and then twice the likelihood's.
  let byOmega = 1,
    byAlpha = +before,
    byBeta = +before,
    inOmega = 0,
    inAlpha = 0,
    inBeta = 0;
  for (let t = 0; t < squares.length; t++) {
    const square = squares[t];
    const precision = 1 / variance;
    const pull = (square * precision - 1) * precision;
    ratios += square * precision;
    product *= variance;
    if (product > most || product < least) {
      rescalings += product > 1 ? 1 : -1;
      product *= product > 1 ? least : most;
    }
    inOmega += pull * byOmega;
    inAlpha += pull * byAlpha;
    inBeta += pull * byBeta;
    byOmega = 1 + beta * byOmega;
    byAlpha = square + beta * byAlpha;
    byBeta = variance + beta * byBeta;
    variance = omega + alpha * square + beta * variance;
  }
  gradient[0] = (inOmega * omega) / 2;
  gradient[1] = ((inAlpha * alpha + inBeta * beta) * (1 - sum)) / 2;
  gradient[2] = ((inAlpha - inBeta) * alpha * (1 - share)) / 2;
  return -(ratios + Math.log(product) + rescalings * Math.log(most)) / 2;
}

/** The squared residuals of a least-squares AR(1), scaled to a mean of 1. There are none if that cannot be done. */
function scaledSquares(series: Float64Array): Float64Array {
  const slope = regress(series.subarray(1), [series])[0];
  const residuals = new Float64Array(series.length);
  let count = 0;
  for (let t = 1; t < series.length; t++) {
    const residual = series[t] - slope * series[t - 1];
    if (!Number.isNaN(residual)) residuals[count++] = residual;
  }
  const squares = residuals.subarray(0, count);
  const intercept = mean(squares);
  for (let t = 0; t < count; t++) squares[t] = (squares[t] - intercept) * (squares[t] - intercept);
  const scale = mean(squares);
  for (let t = 0; t < count; t++) squares[t] /= scale;
  return scale > 0 && scale < Infinity ? squares : new Float64Array(0);
}

/**
 * GARCH(1,1) (Bollerslev 1986) by maximum likelihood, with alpha + beta < 1, on the residuals of a
 * least-squares AR(1). Blanks are passed over.
 */
export function garchOfResiduals(series: Float64Array): Garch {
  const squares = scaledSquares(series);
  if (squares.length < LEAST_RESIDUALS) return { alpha: NaN, beta: NaN };
  const before = backcast(squares);
  const likelihood: Objective = (point, gradient) =>
    logLikelihood(squares, before, point, gradient);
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
