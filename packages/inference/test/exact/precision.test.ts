import { describe, expect, it } from "vitest";
import { logLikelihood } from "../../src/index";
import { expectClose, logNormal } from "../support/expectations";
import { build, series } from "../support/models";

describe("precision", () => {
  const localLevel = (start) => `data z[t]: series
    param q ~ inv_gamma(2, 1)
    param h ~ inv_gamma(2, 1)
    state f[t] ~ normal(f[t-1], sqrt(q)) start normal(0, ${start})
    observe z[t] ~ normal(f[t], sqrt(h))`;
  /** The scalar Kalman filter, written with no subtraction of variances. */
  function exact(z, start, { q, h }) {
    let [mean, variance, total] = [0, start ** 2, 0];
    for (const value of z) {
      total += logNormal(value, mean, Math.sqrt(variance + h));
      mean = (h * mean + variance * value) / (variance + h);
      variance = (variance * h) / (variance + h) + q;
    }
    return total;
  }
  const z = series(30).map((value) => 80 + value);

  it.each([1e-8, 1e-12])(
    "holds on data near 80, from a start of sd 1e7, with an error variance of %d",
    (h) => {
      expectClose(
        logLikelihood(build(localLevel(1e7), { z }), { q: 1, h }).loglik,
        exact(z, 1e7, { q: 1, h }),
      );
    },
  );

  it.each([1e-6, 1e-8, 1e-10, 1e-12, 1e-16, 1e-24])(
    "holds, or is refused, with a shock variance of %d",
    (q) => {
      const compiled = build(localLevel(1e7), { z });
      let loglik;
      try {
        ({ loglik } = logLikelihood(compiled, { q, h: 1 }));
      } catch (error) {
        return expect(error.message).toMatch(/loses more than ten digits|tiny beside another/);
      }
      expectClose(loglik, exact(z, 1e7, { q, h: 1 }), 1e-6);
    },
  );

  it("is refused where a wide start is all that holds a direction", () => {
    const text = `data z[t]: series
      param h ~ inv_gamma(2, 1)
      dim d = 2
      state f[t, d] ~ normal(f[t-1], 1) start normal(0, 1e7)
      observe z[t] ~ normal(sum(f[t]), sqrt(h))`;
    expect(() => logLikelihood(build(text, { z }), { h: 1e-8 })).toThrow(
      /loses more than ten digits|tiny beside another/,
    );
  });
});
