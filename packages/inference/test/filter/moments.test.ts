import { expect, it } from "vitest";
import { emitFilter } from "../../src/emit/filter/emit-filter";
import { filterAtDraws } from "../../src/filter/filter-draws";
import { FilteredMoments } from "../../src/filter/filtered-moments";
import { range, seeded } from "../support/engine";
import { build, series } from "../support/models";

it("mixes the same filtered laws in parts as at once", () => {
  const text = `data z[t]: series
    dim k = 2
    param m[k] ~ normal([0, 1], 1)
    regime s[t] ~ markov([[0.8, 0.2], [0.3, 0.7]])
    state f[t] ~ normal(m[s[t]] + 0.5 * f[t-1], 1) start normal(0, 1)
    observe z[t] ~ normal(f[t], 0.7)`;
  const { graph, plan } = build(text, { z: series(4) });
  const program = emitFilter(graph, plan.conditional);
  const draws = range(5).map((i) => Float64Array.of(-i, 2 * i));
  const mixed = (parts) => {
    const moments = new FilteredMoments(program);
    for (const part of parts)
      moments.absorb(filterAtDraws({ program, draws: part, random: seeded(1).save() }).sums);
    const { states, probabilities } = moments;
    return [...states[0].mean, ...states[0].sd, ...probabilities[0][0]];
  };
  const close = mixed([draws]).map((value) => expect.closeTo(value, 10));
  expect(mixed([draws.slice(0, 2), [], draws.slice(2)])).toEqual(close);
});
