import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  check,
  explain,
  format,
  listModels,
  loglik,
  ModelError,
  newModel,
  simulate,
} from "../../src/index";
import { AR_MODEL, ROOT, workspace } from "../support";

const REFERENCE = join(ROOT, "fixtures/reference/models");
const UNTIDY = AR_MODEL.replace("param mu ~", "param   mu~");

test("every library model can be copied out, and the copy is sampled in the same way", async () => {
  const models = await listModels();
  expect(models.map(({ name }) => name)).toContain("dns");
  for (const { name } of models) {
    const text = await newModel(name);
    expect(text).not.toMatch(/^extends/m);
    const samplers = async (model) =>
      (await explain(model)).blocks.map(({ updates, sampler }) => [updates, sampler]);
    expect(await samplers({ text })).toEqual(await samplers(name));
  }
});

test("`extends` is relative to its file, and a user's dns.tenor may extend the library's", async () => {
  const { path } = workspace({ "dns.tenor": 'extends "dns"\n' });
  mkdirSync(path("sub"));
  writeFileSync(path("sub", "child.tenor"), 'extends "../ar.tenor"\nconst spread = 9\n');
  expect(await newModel(path("sub", "child.tenor"))).toMatch(/spread = 9[^]*param rho/);
  expect(await newModel(path("dns.tenor"))).toContain("param lambda");
});

test("check returns a model's errors, and the others throw them", async () => {
  const model = { text: AR_MODEL.replace("rho * x", "rh0 * x"), name: "m.tenor" };
  expect(await check(model)).toMatchObject({
    ok: false,
    errors: [{ file: "m.tenor", line: 11, column: 21 }],
  });
  await expect(explain(model)).rejects.toBeInstanceOf(ModelError);
});

test("check needs no data", async () => {
  expect(await check({ text: AR_MODEL })).toMatchObject({
    ok: true,
    size: { params: 3, states: 1, observed: 1 },
    prior_predictive: [{ series: "z" }],
  });
});

test.each(readdirSync(REFERENCE))("check finds no error in %s", async (file) => {
  expect(await check(join(REFERENCE, file))).toMatchObject({ ok: true, errors: [] });
});

test("loglik matches a density worked by hand, and `set` fixes a param", async () => {
  const { path } = workspace({ "two.csv": "date,z\n2000-01-31,1\n2000-02-29,4\n" });
  const text =
    "data z[t]: series\nparam m ~ normal(0, 1)\nparam s ~ half_normal(1)\nobserve z[t] ~ normal(m, s)\n";
  const data = [path("two.csv")];
  const expected = -Math.log(2 * Math.PI * 4) - (1 + 4) / 8;
  expect((await loglik({ text }, { data, at: { m: 2, s: 2 } })).loglik).toBeCloseTo(expected, 12);
  expect((await loglik({ text }, { data, set: { s: 2 }, at: { m: 2 } })).loglik).toBeCloseTo(
    expected,
    12,
  );
});

test("a second yield panel is simulated into a file of its own, which reads back", async () => {
  const { path } = workspace();
  const text = `data y[t, m1]: yields
data w[t, m2]: yields
param mu ~ normal(5, 1)
observe y[t] ~ normal(mu, 1)
observe w[t] ~ normal(mu + 100, 1)
`;
  const { files, data, params } = await simulate({ text }, { dates: 10, out: path("s.csv") });
  expect(files.data).toEqual([path("s.csv"), `w=${path("s.data-w.csv")}`]);
  const cells = data.flatMap(({ name, columns }) =>
    columns.flatMap(({ values }) => [...values].map((value) => value - (name === "w" ? 100 : 0))),
  );
  const expected = cells.reduce(
    (sum, cell) => sum - ((cell - params.mu) ** 2 + Math.log(2 * Math.PI)) / 2,
    0,
  );
  expect((await loglik({ text }, { data: files.data, at: files.params })).loglik).toBeCloseTo(
    expected,
    8,
  );
});

test("format writes only when asked, and only a user's file", async () => {
  const { path } = workspace({ "m.tenor": UNTIDY });
  expect(await format(path("m.tenor"))).toEqual({ text: AR_MODEL, changed: true });
  expect(readFileSync(path("m.tenor"), "utf8")).toBe(UNTIDY);
  await expect(format("dns", { write: true })).rejects.toThrow("only a model file of your own");
});

test("format leaves alone a file whose bytes it would lose", async () => {
  const latin1 = Buffer.from(`# inflação\n${UNTIDY}`, "latin1");
  const { path } = workspace({ "m.tenor": latin1 });
  await expect(format(path("m.tenor"), { write: true })).rejects.toThrow("UTF-8");
  expect(readFileSync(path("m.tenor"))).toEqual(latin1);
});

test.skipIf(process.platform === "win32")("format keeps links and permissions", async () => {
  const { path } = workspace({ "m.tenor": UNTIDY });
  chmodSync(path("m.tenor"), 0o640);
  symlinkSync(path("m.tenor"), path("link.tenor"));
  await format(path("link.tenor"), { write: true });
  expect(lstatSync(path("link.tenor")).isSymbolicLink()).toBe(true);
  expect(statSync(path("m.tenor")).mode & 0o777).toBe(0o640);
  expect(readFileSync(path("m.tenor"), "utf8")).toBe(AR_MODEL);
});
