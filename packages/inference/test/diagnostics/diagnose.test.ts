import { describe, expect, it } from "vitest";
import { diagnose } from "../../src/diagnostics/diagnose";
import { effectiveSize } from "../../src/diagnostics/ess";
import answers from "./answers.json";

/** The same arithmetic as `series` in answers.R. */
function series([chains, length, persistence, shift, widen, grid]) {
  let state = 12345;
  return Array.from({ length: chains }, (_, k) => {
    let x = 0;
    return Float64Array.from({ length }, () => {
      state = (state * 48271) % 2147483647;
      x = persistence * x + (state / 2147483647 - 0.5);
      const y = x * (1 + widen * k) + shift * k;
      return grid > 0 ? Math.floor(y * grid) : y;
    });
  });
}

const NO_DIAGNOSTICS = { mcse: NaN, ess_bulk: NaN, ess_tail: NaN, rhat: NaN, geweke_z: NaN };

describe("diagnose", () => {
  it.each(answers)("agrees with R's posterior: $name", ({ recipe, diagnosis, ess }) => {
    const chains = series(recipe);
    const expected = Object.entries(diagnosis).map(([key, value]) => [
      key,
      value === null ? NaN : expect.closeTo(value, 8),
    ]);
    expect(diagnose(chains)).toEqual(Object.fromEntries(expected));
    expect(effectiveSize(chains)).toBeCloseTo(ess, 8);
    expect(chains).toEqual(series(recipe));
  });

  it("summarises a constant, and diagnoses nothing", () => {
    const chains = [0, 1].map(() => new Float64Array(100).fill(0.1));
    const summary = { mean: 0.1, sd: 0, q05: 0.1, q50: 0.1, q95: 0.1 };
    expect(diagnose(chains)).toEqual({ ...summary, ...NO_DIAGNOSTICS });
    expect(effectiveSize(chains)).toBeNaN();
  });

  it.each([0, 1, 5])("diagnoses nothing from %d draws", (length) => {
    const chains = series([4, length, 0, 0, 0, 0]);
    expect(diagnose(chains)).toMatchObject(NO_DIAGNOSTICS);
    expect(effectiveSize(chains)).toBeNaN();
  });

  it.each([NaN, Infinity])("diagnoses nothing where a draw is %d", (draw) => {
    const chains = series([2, 100, 0, 0, 0, 0]);
    chains[1][7] = draw;
    expect(diagnose(chains)).toMatchObject(NO_DIAGNOSTICS);
  });

  it("does not pass chains that are each frozen at their own value", () => {
    const chains = [1, 2, 3, 5].map((value) => new Float64Array(100).fill(value));
    expect(diagnose(chains).rhat).toBe(Infinity);
  });

  it("does not depend on the units", () => {
    const chains = series([4, 200, 0.5, 0, 0, 0]);
    const { rhat, ess_bulk, ess_tail, geweke_z } = diagnose(chains);
    const tiny = diagnose(chains.map((chain) => chain.map((x) => x * 2 ** -100)));
    expect(tiny).toMatchObject({ rhat, ess_bulk, ess_tail, geweke_z });
  });
});
