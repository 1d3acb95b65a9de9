import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../support";

const SHORT = "--draws 20 --warmup 20";

test("a fit converges, and says so in JSON and nothing else", () => {
  const { tenor, path } = workspace();
  const { status, stdout, stderr } = tenor("fit ar.tenor --data z.csv --json");
  expect([status, stderr]).toEqual([0, ""]);
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({
    converged: true,
    run: join("runs", "ar"),
    sample: { from: "2000-01-01", to: "2002-12-01", dates: 36 },
    timing: { warmup_cpu_s: expect.any(Number), sampling_cpu_s: expect.any(Number) },
  });
  expect(Object.keys(result.parameters.rho)).toEqual(
    expect.arrayContaining(["mean", "sd", "mcse", "ess_bulk", "ess_tail", "rhat"]),
  );
  expect(JSON.parse(readFileSync(path("runs/ar/run.json"), "utf8")).summary.parameters).toEqual(
    result.parameters,
  );
});

test("the seed decides the draws, the threads do not, and no run is overwritten", () => {
  const { tenor, path } = workspace();
  for (const flags of ["--threads 1", "--threads 3 --seed 1", "--seed 2"]) {
    tenor(`fit ar.tenor --data z.csv ${SHORT} ${flags}`);
  }
  const [one, three, other] = ["ar", "ar-2", "ar-3"].map((run) =>
    readFileSync(path("runs", run, "draws.csv"), "utf8"),
  );
  expect(three).toBe(one);
  expect(other).not.toBe(one);
});

test("an unconverged fit exits with 3, with everything written and errors in basis points", () => {
  const { tenor, path } = workspace();
  const { status, stdout } = tenor(`fit dns --from 2015 ${SHORT} --out r`);
  expect(status).toBe(3);
  expect(stdout).toContain("bundled US sample");
  expect(stdout.trimEnd().split("\n").at(-1)).toMatch(/^NOT CONVERGED/);
  expect(readdirSync(path("r")).sort()).toEqual([
    "checkpoint.json",
    "data-1.csv",
    "draws.csv",
    "paths.bin",
    "resume.bin",
    "run.json",
    "states.csv",
  ]);
  const { fit } = JSON.parse(readFileSync(path("r/run.json"), "utf8")).summary;
  const { rmse } = fit.find(({ maturity }) => maturity === "10Y");
  expect(/^10Y +\S+ +(\S+)/m.exec(stdout)[1]).toBe((100 * rmse).toFixed(1));
});

test("with --csv the output is one table, and the verdict is still shown", () => {
  const { stdout, stderr } = workspace().tenor(`fit ar.tenor --data z.csv ${SHORT} --csv`);
  expect(
    parse(stdout, { columns: true })
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["h", "mu", "rho"]);
  expect(stderr).toContain("NOT CONVERGED");
});

test("the API example runs", () => {
  const { stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "examples/recover.mjs")], {
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^Converged\.\nmu is 4; 90% interval/);
});
