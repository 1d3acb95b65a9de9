import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { curve, describeData, facts, fit, responses } from "../../src/index";
import { workspace } from "../support";

const QUICK = { chains: 1, threads: 1, draws: 40, warmup: 40 };

test("the commands read a run, agree with its states, and say that it did not converge", async () => {
  const { path, tenor } = workspace();
  const run = await fit("dns", { ...QUICK, from: "2018", out: path("run") });

  const shown = tenor("curve run --at-maturities 20Y,0M --from 2022-08 --csv");
  expect([shown.status, shown.stderr]).toEqual([3, expect.stringContaining("NOT CONVERGED")]);
  const rows = parse(shown.stdout, { columns: true, cast: true });
  expect(rows.map(({ date, maturity }) => `${date} ${maturity}`)).toEqual([
    "2022-08-31 0M",
    "2022-08-31 20Y",
    "2022-09-30 0M",
    "2022-09-30 20Y",
  ]);
  const [level, slope] = run.states.series.map(({ mean }) => mean.at(-1));
  expect(rows[2]["yield.mean"]).toBeCloseTo(level + slope, 10);

  const [impact] = parse(tenor("responses run --horizon 2 --csv").stdout, {
    columns: true,
    cast: true,
  });
  expect(impact).toMatchObject({
    kind: "response",
    shock: "f[level]",
    series: "f[level]",
    horizon: 0,
  });
  expect(impact.mean ** 2 / run.summary.parameters["Q[level,level]"].mean).toBeCloseTo(1, 1);

  const found = JSON.parse(tenor("facts run --simulations 40 --json").stdout);
  const [shortest] = (await describeData({ from: "2018" })).columns;
  expect(found.facts[0]).toMatchObject({
    name: "mean",
    maturity: "3M",
    data: expect.closeTo(shortest.mean, 12),
  });
  expect(found).toEqual(await facts(run, { simulations: 40 }));

  await expect(curve(run, { from: "2030" })).rejects.toThrow(
    /keep none of the sample, 2018-01-31 to/,
  );
  await expect(curve(run, { atMaturities: ["1Y", "12M"] })).rejects.toThrow(/are one maturity/);
  await expect(facts(run, { panel: "z" })).rejects.toThrow(/no yields `z`; it has `y`/);
  await expect(responses(run, { horizon: 10_000 })).rejects.toThrow(/shorter --horizon/);
});

test("a model without yields has responses, and no curve", async () => {
  const { path } = workspace();
  const run = await fit(path("ar.tenor"), { ...QUICK, data: [path("z.csv")], out: path("run") });
  const ofZ = (await responses(run, { horizon: 1 })).responses.filter(
    ({ series }) => series === "z",
  );
  expect(ofZ.map(({ mean }) => mean)).toEqual([
    1,
    expect.closeTo(run.summary.parameters.rho.mean, 10),
  ]);
  await expect(curve(run)).rejects.toThrow("The run's model has no yields.");
});

test("data gives autocorrelations, and a panel's slope and curvature", async () => {
  const text = "date,1M,3M,2Y,6Y\n2000,1,2,3,5\n2001,2,2,5,4\n2002,,1,4,7\n2003,6,3,4,6\n";
  const { path } = workspace({ "y.csv": text });
  const { lags, columns, shape } = await describeData({ data: [path("y.csv")] });
  expect(lags).toEqual([1, 2]);
  expect(columns.map(({ autocorrelations }) => autocorrelations).slice(0, 2)).toEqual([
    [2 / 14, -3 / 14],
    [-0.5, 0],
  ]);
  expect(shape).toMatchObject([
    { name: "slope", formula: "1M - 6Y", mean: -2, min: -4, max: 0, missing: 1 },
    { name: "curvature", formula: "2 × 2Y - 3M - 6Y", mean: 0.5, min: -1, max: 4 },
  ]);
});
