import { Matrix } from "ml-matrix";
import { expect } from "vitest";
import { range } from "./engine";

/** Relative to the expected value, or absolute where that is under 1. */
export function expectClose(actual, expected, tolerance = 1e-9, what = "") {
  const [found, wanted] = [actual, expected].map((x) =>
    typeof x === "number" ? [x] : Array.from(x),
  );
  expect(found.length, what).toBe(wanted.length);
  const worst = wanted.findIndex(
    (x, i) => !(Math.abs(found[i] - x) <= tolerance * Math.max(1, Math.abs(x))),
  );
  expect(worst, `${what} [${worst}] is ${found[worst]}, not ${wanted[worst]}`).toBe(-1);
}

/** A draw of the states is affine in its noise, so unit noises give its moments with no sampling. */
export function expectOracle(engine, oracle, tolerance = 1e-9) {
  const exact = oracle.solve();
  const { logLikelihood, impreciseDates } = engine.density();
  expectClose(logLikelihood, exact.loglik, tolerance, "log likelihood");
  expect(impreciseDates).toBe(0);
  if (oracle.states.length === 0) return exact;

  const draw = (fillNoise) => {
    const read = engine.drawStates(fillNoise);
    return oracle.states.map(({ name, row }) => read(name, row));
  };
  const mean = draw(() => {});
  const root = new Matrix(
    range(engine.arrays.noise.length).map((k) =>
      draw((noise) => (noise[k] = 1)).map((x, i) => x - mean[i]),
    ),
  );
  const covariance = root.transpose().mmul(root);
  expectClose(mean, exact.mean, 10 * tolerance, "mean of the states");
  expectClose(
    covariance.to1DArray(),
    exact.covariance.to1DArray(),
    10 * tolerance,
    "covariance of the states",
  );
  return exact;
}

/** The gradient on the unconstrained scale, against five-point differences. */
export function expectGradient({ thread }, kind = "marginal") {
  const target = thread.target(kind);
  target.locate();
  const gradient = target.point.slice();
  const value = target.logDensityAndGradient(range(gradient.length), gradient);
  expectClose(value, target.logDensity(), 1e-12, "the gradient kernel's density");
  const statesGradient = target.standardisedSlopes.slice();
  const step = 1e-4;
  const differences = (array) =>
    array.map((x, i) => {
      const at = (steps) => ((array[i] = x + steps * step), target.logDensity());
      const slope = (8 * (at(1) - at(-1)) - (at(2) - at(-2))) / (12 * step);
      at(0);
      return slope;
    });
  expectClose(gradient, differences(target.point), 1e-6, "gradient");
  expectClose(statesGradient, differences(target.standardised), 1e-6, "gradient in the states");
}

/** The mean of a summarised param, within 4.5 of its Monte Carlo errors. */
export function expectPosteriorMean({ mean, mcse }, expected) {
  expect(Math.abs(mean - expected), `${mean} against ${expected}`).toBeLessThan(4.5 * mcse);
}

/** Simpson's rule. */
export function integrate(f, from, to, intervals = 2000) {
  const width = (to - from) / intervals;
  const weight = (i) => (i === 0 || i === intervals ? 1 : i % 2 ? 4 : 2);
  return (
    (range(intervals + 1).reduce((total, i) => total + weight(i) * f(from + i * width), 0) *
      width) /
    3
  );
}

export const logNormal = (x, mean, sd) =>
  -(((x - mean) / sd) ** 2) / 2 - Math.log(sd * Math.sqrt(2 * Math.PI));
