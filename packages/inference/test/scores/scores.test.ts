import { describe, expect, it } from "vitest";
import { range } from "../../src/collections";
import { confidenceSet, dieboldMariano, summariseScores } from "../../src/index";
import { Random } from "../../src/random/random";
import { scoreDraws, scoreNormal } from "../../src/scores/scores";
import { expectClose, integrate, logNormal } from "../support/expectations";

const LOSSES = [0, 0.2, 0, 0.36].map((level, k) =>
  range(60).map(
    (t) =>
      level + (0.6 + 0.15 * k) * Math.sin((t + 1) * (t + k + 2) * 0.37) + 0.4 * Math.cos(t / 3 + k),
  ),
);

describe("scores", () => {
  it("of draws are those of all their pairs", () => {
    const draws = [3, -1, 0.5, 8, 2];
    const distance = (y) => draws.reduce((sum, x) => sum + Math.abs(x - y), 0);
    const pairs = draws.reduce((sum, x) => sum + distance(x), 0) / 20;
    const { crps, pit, q50 } = scoreDraws(Float64Array.from(draws), 1);
    expectClose([crps, pit, q50], [distance(1) / 5 - pairs / 2, 0.4, 2]);
  });

  it("of a normal are its integrals", () => {
    const below = (x) => scoreNormal(1, 2, x).pit;
    const crps =
      integrate((x) => below(x) ** 2, -20, 4) + integrate((x) => (1 - below(x)) ** 2, 4, 20);
    const found = scoreNormal(1, 2, 4);
    expectClose(
      [found.crps, found.log_score, found.pit, below(found.q05)],
      [crps, logNormal(4, 1, 2), 0.9331927987, 0.05],
      1e-8,
    );
  });

  it("take errors as outcome minus forecast", () => {
    const scores = summariseScores(
      [0.5, 1, 3.5].map((outcome) => ({ outcome, ...scoreNormal(0, 1, outcome) })),
    );
    const { me, rmse, mae, coverage_50, coverage_90, pit_counts } = scores;
    expectClose(
      [me, rmse, mae, coverage_50, coverage_90],
      [5 / 3, Math.sqrt(4.5), 5 / 3, 1 / 3, 2 / 3],
    );
    expect(pit_counts).toEqual([0, 0, 0, 0, 0, 0, 1, 0, 1, 1]);
  });
});

describe("the Diebold-Mariano test", () => {
  const differences = LOSSES[1].map((loss, t) => loss - LOSSES[0][t]);

  // From R: `t.test`, and for three steps the corrected statistic on `acf`'s covariances.
  it.each([
    [1, 0.823936123571, 0.413294230282],
    [3, 0.606660084323, 0.546403927629],
  ])("agrees with R at horizon %i", (horizon, ...expected) => {
    expectClose(Object.values(dieboldMariano(differences, horizon)), expected);
  });

  it("has a statistic where equal weights give a negative variance, and none for twins", () => {
    expect(dieboldMariano([2, -1, 2, -1, 2, -1], 2).statistic).toBeGreaterThan(0);
    expect(dieboldMariano([0, 0, 0, 0], 1).p_value).toBeNaN();
  });
});

describe("the Model Confidence Set", () => {
  const setOf = (losses, block = 5) => confidenceSet(losses, { block, seed: 1 });

  // From `MCS` in Python's arch 8.0.0, with 40,000 circular resamples.
  it.each([
    ["max", [1, 0.8588, 0.8588, 0.9608]],
    ["range", [1, 0.9042, 0.9257, 0.9608]],
  ])("agrees with arch on the %s statistic", (statistic, expected) => {
    const found = setOf(LOSSES);
    expect(found.map((one) => one[`rank_${statistic}`])).toEqual([1, 4, 3, 2]);
    expected.forEach((p, i) => {
      const error = Math.sqrt(p * (1 - p) * (1 / 10_000 + 1 / 40_000));
      expect(Math.abs(found[i][`p_${statistic}`] - p)).toBeLessThanOrEqual(4.5 * error);
    });
  });

  it("ties twins, drops a model that is always worse, and ignores the units", () => {
    const found = setOf([...LOSSES, LOSSES[1]]);
    expect(found).toEqual([...setOf(LOSSES), found[1]]);
    const [, worse] = setOf([LOSSES[0], LOSSES[0].map((loss) => loss + 0.1)]);
    expect([worse.p_max, worse.p_range]).toEqual([0, 0]);
    const tiny = setOf(LOSSES.map((column) => column.map((loss) => loss * 2 ** -80)));
    expect(tiny.map(({ p_max }) => p_max)).toEqual(setOf(LOSSES).map(({ p_max }) => p_max));
  });

  it("needs long blocks where losses persist", () => {
    const random = Random.fromSeed(1, "losses");
    const spells = range(8).map(() => random.normal());
    const centre = spells.reduce((a, b) => a + b) / 8;
    const losses = [
      range(80).map(() => 0),
      range(80).map((t) => 0.3 + spells[Math.floor(t / 10)] - centre),
    ];
    expect(setOf(losses, 1)[1].p_max).toBeLessThan(0.05);
    expect(setOf(losses, 10)[1].p_max).toBeGreaterThan(0.1);
  });
});
