import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backtest, openBacktest } from "../../src/index";
import { AR_DATA, ROOT, workspace } from "../support";

const QUICK = { threads: 1, chains: 2, draws: 40, warmup: 10, paths: 200, ess: 10 };
const KEPT = join(ROOT, "packages/cli/test/runs/backtest-format-1");

const REGRESSION = `data z[t]: series
data x[t]: series
param b ~ normal(0, 1)
param m ~ normal(sample_mean(z), 1)
observe z[t] ~ normal(m + b * (x[t-1] - sample_mean(x)), 1)
`;

const months = AR_DATA.split("\n")
  .slice(1, -1)
  .map((row) => row.slice(0, 10));
const csv = (name, valueAt) =>
  [`date,${name}`, ...months.map((date, t) => `${date},${valueAt(t)}`)].join("\n");

function study(files = {}) {
  const space = workspace({ "x.tenor": REGRESSION, "x.csv": csv("x", Math.cos), ...files });
  const run = (models, options = {}) =>
    backtest(
      models.map((name) => space.path(`${name}.tenor`)),
      {
        ...QUICK,
        data: [space.path("z.csv"), space.path("x.csv")],
        last: 4,
        horizons: [1],
        out: space.path("out"),
        ...options,
      },
    );
  return { ...space, run };
}

test("models share one sample, twins tie, and the random walk has its in-sample variance", async () => {
  const { run, path } = study({ "z.csv": csv("z", (t) => (t === 34 ? "" : t * t)) });
  const result = await run(["ar", "x", "x"], { last: 5, horizons: [2, 1], window: 4 });
  expect(result.sample).toEqual({ from: months[1], to: months[35], dates: 35 });
  expect(result.scores.map(({ model, horizon, n }) => `${model} ${horizon} ${n}`)).toEqual(
    [1, 2].flatMap((h) => ["ar", "x", "x (2)", "random-walk"].map((model) => `${model} ${h} 4`)),
  );
  const walks = result.forecasts.filter(({ model }) => model === "random-walk");
  const first = { origin: months[29], date: months[31], horizon: 2, mean: 841, outcome: 961 };
  expect(walks[0]).toMatchObject(first);
  expect(walks[0].sd).toBeCloseTo(Math.sqrt((2 * (53 ** 2 + 55 ** 2 + 57 ** 2)) / 3), 9);
  // The last origin is blank, so its forecast is two steps from the date before.
  expect(walks.at(-1)).toMatchObject({ origin: months[34], mean: 33 ** 2 });
  expect(walks.at(-1).sd).toBeCloseTo(Math.sqrt(63 ** 2 + 65 ** 2), 9);
  expect(result.scores[3].me).toBeCloseTo((61 + 63 + 65 + 136) / 4, 9);
  const [, twin, other] = result.mcs[0].models;
  expect({ ...other, name: "x" }).toEqual(twin);
  expect(readFileSync(path("out/forecasts.csv"), "utf8")).toMatch(
    /^model,series,origin,horizon,mean,outcome,/,
  );
});

test("nothing dated after an origin reaches its forecast", async () => {
  const forecastsWith = async (shift) => {
    const later = (t) => (t > 31 ? shift : 0);
    const files = {
      "z.csv": csv("z", (t) => Math.sin(t) + later(t)),
      "x.csv": csv("x", (t) => Math.cos(t) + later(t)),
    };
    const { forecasts } = await study(files).run(["x", "ar"], { last: 3, horizons: [1, 3] });
    return (isEarly) =>
      forecasts
        .filter(({ origin }) => origin <= months[31] === isEarly)
        .map(({ mean, sd, q05, q95 }) => [mean, sd, q05, q95]);
  };
  const [plain, shifted] = [await forecastsWith(0), await forecastsWith(50)];
  expect(plain(true)).toHaveLength(6);
  expect(shifted(true)).toEqual(plain(true));
  expect(shifted(false)).not.toEqual(plain(false));
});

test("an origin that fails or does not converge is reported", async () => {
  const lagged = "data z[t]: series\nparam r ~ normal(0, 1)\nobserve z[t] ~ normal(r * z[t-1], 1)";
  const z = csv("z", (t) => (t === 33 ? "" : Math.sin(t)));
  const { run } = study({ "lag.tenor": lagged, "z.csv": z });
  const result = await run(["lag"], { last: 3, horizons: [1, 2], ess: 500, to: months[34] });
  expect(result.converged).toBe(false);
  expect(result.origins.map(({ converged }) => converged)).toEqual([false, false, false, false]);
  expect(result.origins[3].failure).toContain(`needs \`z\` at ${months[33]}`);
  expect(result.scores.map(({ n }) => n)).toEqual([1, 2, 2, 2]);
  expect(result.notes.join()).toContain("needs 4 origins");
});

test("it goes on from the files that there are, and never mixes two backtests", async () => {
  const { run, path } = study();
  const whole = await run(["x"]);
  const job = path("out/jobs", `1-${months[33]}.json`);
  rmSync(job);
  await expect(openBacktest(path("out"))).rejects.toThrow("not finished");
  expect(await run(["x"], { maxTime: 1e-9 })).toMatchObject({
    finished: false,
    left: 1,
    out_of_time: true,
  });
  const counts = [];
  expect(await run(["x"], { onProgress: ({ jobs }) => counts.push(jobs) })).toEqual(whole);
  expect(counts).toEqual([1, 1]);

  await expect(run(["x"], { seed: 2 })).rejects.toThrow("with another --seed (1)");
  await expect(run(["x"], { set: { b: 0 } })).rejects.toThrow("with other models");
  writeFileSync(job, readFileSync(job, "utf8").slice(0, 50));
  await expect(run(["x"])).rejects.toThrow(/damaged.*delete it/);
  writeFileSync(path("x.csv"), csv("x", Math.sin));
  await expect(run(["x"])).rejects.toThrow("with other data");
});

test.each([
  [{ last: 34 }, "the first origin has 1 to fit, and needs 3"],
  [{ window: 33 }, "--window asks for 33"],
  [{ horizons: [0] }, "--horizons must be a whole number"],
  [{ shard: "0/2" }, "--shard must be I/N"],
  [{ loss: "mse" }, "--loss must be one of squared"],
])("%j is refused before a folder is made", async (options, message) => {
  const { run, path } = study();
  await expect(run(["x"], options)).rejects.toThrow(message);
  expect(existsSync(path("out"))).toBe(false);
});

test("a folder that holds something else is left alone", async () => {
  const { run, folder } = study();
  const before = readdirSync(folder);
  await expect(run(["x"], { out: folder })).rejects.toThrow("is not empty, and holds no backtest");
  expect(readdirSync(folder)).toEqual(before);
});

test("a backtest of format 1 opens, and its command finds nothing left to do", async () => {
  const { scores, origins } = await openBacktest(KEPT);
  expect(origins).toHaveLength(4);
  expect(scores.map(({ model, rmse }) => [model, rmse.toFixed(4)])).toEqual([
    ["ar", "0.5341"],
    ["random-walk", "0.7516"],
  ]);
  const { run, path } = study();
  cpSync(KEPT, path("out"), { recursive: true });
  const onProgress = () => expect.fail("a job was done again");
  expect((await run(["ar"], { onProgress })).scores).toEqual(scores);

  const manifest = JSON.parse(readFileSync(path("out/backtest.json"), "utf8"));
  writeFileSync(path("out/backtest.json"), JSON.stringify({ ...manifest, format: 2 }));
  await expect(openBacktest(path("out"))).rejects.toThrow("update Tenor");
});
