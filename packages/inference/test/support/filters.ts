import { expect } from "vitest";
import { emitFilter } from "../../src/emit/filter/emit-filter";
import { FilteredMoments } from "../../src/filter/filtered-moments";
import { ParticleFilter } from "../../src/filter/particle-filter";
import { readValues } from "../../src/prior/values";
import { range, seeded } from "./engine";

/** A model's filter, as a thread would receive it, and the params as it takes them. */
export function filterOf({ graph, plan }, at = {}) {
  const program = structuredClone(emitFilter(graph, plan.conditional));
  return { program, params: readValues(at, graph.template.expanded.params, graph) };
}

/** The mean of the values is `expected`, within 4.5 standard errors, and that error is under `power`. */
export function expectMean(values, expected, power) {
  const mean = values.reduce((a, b) => a + b) / values.length;
  const squares = values.reduce((total, x) => total + (x - mean) ** 2, 0);
  const error = Math.sqrt(squares / (values.length - 1) / values.length);
  expect(Math.abs(mean - expected), `${mean} against ${expected}`).toBeLessThan(4.5 * error + 1e-6);
  expect(error, "the standard error").toBeLessThan(power);
}

export function expectUnbiased({ program, params }, tuning, loglik, runs, power) {
  const [filter, random] = [new ParticleFilter(program, tuning), seeded("unbiased")];
  const ratios = range(runs).map(() => Math.exp(filter.logLikelihood(params, random) - loglik));
  expectMean(ratios, 1, power);
}

export function filteredBy({ program, params }, particles, random = seeded("filtered")) {
  const [filter, moments] = [
    new ParticleFilter(program, { particles }),
    new FilteredMoments(program),
  ];
  const loglik = filter.logLikelihood(params, random, (t) => moments.add(t, filter.brood));
  return { loglik, states: moments.states, probabilities: moments.probabilities };
}

/** One path that has the same value, and the same label, everywhere. */
export function flatGuide({ rows, chains, code }, value, label = 1) {
  const states = new Float64Array(rows * code.layout.series.reference).fill(value);
  return [{ states, regimes: new Float64Array(rows * chains.length).fill(label) }];
}
