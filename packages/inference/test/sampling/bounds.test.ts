import { expect, it } from "vitest";
import { fit, range } from "../support/engine";
import { build } from "../support/models";

const z = [1, 1.4, 0.7, -0.1, 0.5, -0.2, 1.1, 2.6, 0.4];

it("bends a half-normal state away from 0, as it does a truncated one", async () => {
  const text = `data z[t]: series
    param a ~ uniform(0, 1)
    state x[t] ~ normal(a * x[t-1], 0.5) in (0, inf) start half_normal(1)
    observe z[t] ~ normal(x[t], 0.7)`;
  const compiled = build(text, { z });
  expect(compiled.plan.standIn!.floors.map(({ dates }) => dates.count)).toEqual([z.length]);
  const { summary } = await fit(compiled, { draws: 200, warmup: 200 });
  expect(summary.divergences).toBeLessThan(5);
});

it("fits a state that bounds an observation", async () => {
  const text = `data z[t]: series
    param s ~ lognormal(-0.5, 0.3)
    state x[t] ~ normal(0.7 * x[t-1], s) start normal(0, 1)
    observe z[t] ~ normal(x[t], 1) in (x[t], inf)`;
  const { summary, states } = await fit(build(text, { z }));
  expect(summary.converged).toBe(true);
  z.forEach((datum, t) => expect(states.series[0].q95[t]).toBeLessThan(datum));
});

it("finds a start where the data bound a state at every date", async () => {
  const text = `data z[t]: series
    param s ~ lognormal(-0.5, 0.3)
    state x[t] ~ normal(0.9 * x[t-1], s) start normal(0, 1)
    observe z[t] ~ uniform(x[t] - 1, x[t] + 1)`;
  const data = range(30).map((t) => 2 * Math.sin(t / 3));
  const { states } = await fit(build(text, { z: data }), { draws: 50, warmup: 50 });
  data.forEach((datum, t) => expect(Math.abs(states.series[0].mean[t] - datum)).toBeLessThan(1));
});

it("bends the blanks of a truncated observation away from its bound", async () => {
  const text = `dim d = {u, v}
    data x[t, d]: series
    param a ~ uniform(0, 1)
    state f[t] ~ normal(a * f[t-1], 0.7) start normal(0, 1)
    observe x[t] ~ mvnormal([f[t], 0], [[1, 0.3], [0.3, 1]]) in ([0, -inf], inf)`;
  const compiled = build(text, { x: z.map((one, t) => [t % 3 === 1 ? NaN : one ** 2, one - 1]) });
  expect(compiled.plan.standIn!.floors.map(({ dates }) => dates.count)).toEqual([3]);
  const { summary } = await fit(compiled, { draws: 200, warmup: 200 });
  expect(summary.divergences).toBeLessThan(5);
});
