import { expect, it } from "vitest";
import { fit, range } from "../support/engine";
import { build } from "../support/models";

it.each([
  ["a sum of params", "param b ~ normal(0, 0.1)\nlet q[t] = a + b"],
  ["a state with one bound", "state q[t] ~ normal(a + 0.3, 0.2) in (0, inf)"],
])("a fit is refused if it drives %s out of [0, 1]", async (_, statements) => {
  const text = `data z[t]: series
    param a ~ normal(0.5, 0.1)
    ${statements}
    regime s[t] ~ markov([[0.5, 0.5], [1 - q[t], q[t]]])
    observe z[t] ~ normal([9, 0][s[t]], 1)`;
  const compiled = build(text, { z: range(40).map(Math.sin) });
  await expect(fit(compiled, { chains: 2, draws: 50, warmup: 50 })).rejects.toThrow(
    /row 2 of the transition matrix of `s` holds a negative probability: the fit drew -/,
  );
});
