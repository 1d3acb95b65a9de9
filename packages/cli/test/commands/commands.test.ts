import { existsSync, readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { AR_MODEL, workspace } from "../support";

const UNTIDY = AR_MODEL.replace("param mu ~", "param   mu~");
const VALUES = { mu: 50, rho: 0.5, h: 0.25 };

test("models lists the library, and new copies from it once", () => {
  const { tenor, path } = workspace();
  const { models } = JSON.parse(tenor("models --json").stdout);
  expect(models).toContainEqual(
    expect.objectContaining({ name: "dns", title: expect.any(String) }),
  );
  expect(tenor("new dns mine.tenor").status).toBe(0);
  expect(tenor("check mine.tenor").stdout).toContain("no errors");
  expect(tenor("new dns ar.tenor")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(readFileSync(path("ar.tenor"), "utf8")).toBe(AR_MODEL);
});

test("check --json lists errors when it exits with 1", () => {
  const { tenor } = workspace({
    "bad.tenor": AR_MODEL.replace("rho * x", "rh0 * x").replace("(h)", "(k)"),
  });
  const { status, stdout, stderr } = tenor("check bad.tenor --json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout).errors).toMatchObject([
    { line: 11, column: 21, message: expect.stringContaining("rh0") },
    { line: 14 },
  ]);
  expect(stderr).toMatch(/^bad\.tenor:11:21: /);
  expect(JSON.parse(tenor("check absent.tenor --json").stdout).errors).toMatchObject([
    { line: null },
  ]);
});

test("check warns of a param that nothing reads", () => {
  const { tenor } = workspace({ "m.tenor": `${AR_MODEL}param idle ~ normal(0, 1)\n` });
  expect(tenor("check m.tenor")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/m\.tenor:15:.*idle/),
  });
});

test("fmt goes on past a file that fails, and --check changes nothing", () => {
  const { tenor, path } = workspace({ "bad.tenor": "param ~ (", "m.tenor": UNTIDY });
  expect(tenor("fmt --check ar.tenor m.tenor")).toMatchObject({
    status: 1,
    stdout: "m.tenor: is not formatted\n",
  });
  expect(readFileSync(path("m.tenor"), "utf8")).toBe(UNTIDY);
  expect(tenor("fmt bad.tenor absent.tenor m.tenor")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/bad\.tenor:1:[^]*absent\.tenor/),
  });
  expect(readFileSync(path("bad.tenor"), "utf8")).toBe("param ~ (");
  expect(tenor("fmt --check m.tenor").status).toBe(0);
});

test("explain gives the plan, or the code", () => {
  const { tenor } = workspace();
  const { blocks } = JSON.parse(tenor("explain ar.tenor --data z.csv --json").stdout);
  expect(blocks.flatMap(({ updates }) => updates)).toEqual(
    expect.arrayContaining(["mu", "rho", "h"]),
  );
  expect(tenor("explain ar.tenor --data z.csv").stdout).toContain(blocks[0].sampler);
  expect(tenor("explain ar.tenor --data z.csv --code").stdout).toContain('(export "setup")');
});

test("data gives one table in every format", () => {
  const { tenor } = workspace({ "y.csv": "date,1Y,6M,=a_b\n2000-01-31,5,4,1\n2000-02-29,7,,2\n" });
  expect(JSON.parse(tenor("data --data y.csv --json").stdout)).toMatchObject({
    from: "2000-01-31",
    to: "2000-02-29",
    dates: 2,
    maturities: [0.5, 1],
    columns: [{ name: "6M", missing: 1 }, { name: "1Y", mean: 6, min: 5, max: 7 }, {}],
  });
  expect(tenor("data --data y.csv").stdout).toMatch(
    /^1Y +6\.00 +1\.41 +5\.00 +7\.00 +0 +-0\.500 +NA +NA$/m,
  );
  expect(parse(tenor("data --data y.csv --csv").stdout).map(([name]) => name)).toEqual([
    "name",
    "6M",
    "1Y",
    "'=a_b",
  ]);
  expect(tenor("data --data y.csv --latex").stdout).toMatch(
    /^\\begin\{tabular\}[^]*=a\\_b & \$1\.500\$/,
  );
});

test("simulate writes what loglik reads, with the truth beside it", () => {
  const { tenor, path } = workspace({ "at.json": JSON.stringify(VALUES) });
  const line = "simulate ar.tenor --at at.json --dates 600 --seed 3";
  expect(tenor(`${line} --out s.csv`).status).toBe(0);
  expect(JSON.parse(readFileSync(path("s.params.json"), "utf8"))).toEqual(VALUES);
  expect(tenor(line).stdout).toBe(readFileSync(path("s.csv"), "utf8"));

  const [data, states] = ["s.csv", "s.states.csv"].map((file) =>
    parse(readFileSync(path(file)), { columns: true, cast: true }),
  );
  const squares = data.map(({ z }, t) => (z - VALUES.mu - states[t].x) ** 2 / VALUES.h);
  expect(Math.abs(squares.reduce((a, b) => a + b) - 600)).toBeLessThan(4 * Math.sqrt(2 * 600));

  const result = JSON.parse(tenor("loglik ar.tenor --data s.csv --at s.params.json --json").stdout);
  expect(result).toMatchObject({ loglik: expect.any(Number), se: 0, sample: { dates: 600 } });
});

test("loglik estimates what has no exact form, and says when time ran out", () => {
  const model = AR_MODEL.replace("normal(mu + x[t],", "student_t(4, mu + x[t],");
  const { tenor } = workspace({ "t.tenor": model, "at.json": JSON.stringify(VALUES) });
  const line = "loglik t.tenor --data z.csv --at at.json --json";
  const [one, two] = [1, 2].map((seed) => JSON.parse(tenor(`${line} --seed ${seed}`).stdout));
  expect(one.loglik).not.toBe(two.loglik);
  expect(Math.abs(one.loglik - two.loglik)).toBeLessThan(4.5 * Math.hypot(one.se, two.se));
  expect(one.se).toBeLessThan(0.1);

  const { status, stdout, stderr } = tenor(`${line} --max-time 0.001`);
  expect([status, JSON.parse(stdout).converged]).toEqual([3, false]);
  expect(stderr).toContain("NOT CONVERGED");
});

test("simulate writes nothing if one of its files exists", () => {
  const { tenor, path } = workspace({ "s.states.csv": "mine" });
  expect(tenor("simulate ar.tenor --dates 5 --out s.csv").status).toBe(1);
  expect([existsSync(path("s.csv")), readFileSync(path("s.states.csv"), "utf8")]).toEqual([
    false,
    "mine",
  ]);
});
