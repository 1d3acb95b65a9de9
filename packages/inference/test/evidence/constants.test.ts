import { expect, test } from "vitest";
import { expectEvidence, integrate, normalDensity, shortFit, weigh } from "../support/evidence";

const ONE_ROW = "observe z[t] ~ normal(m, 1)";
const standard = (x) => normalDensity(x, 0, 1);

test.each([
  "param m ~ normal(0, 1)",
  "param m ~ normal(0, 1) in (0, inf)",
  "param m ~ half_normal(1)",
  "param m ~ normal(0, 1)\nrequire m > 0",
  "param m ~ normal(0, 1)\nrequire m^3 > 0",
  "const m = 0\nparam unused ~ normal(0, 1)",
])("one row keeps every constant: %s", async (prior) => {
  const exact = prior.startsWith("const") ? Math.log(standard(0)) : -1.26551;
  expectEvidence(await weigh(...(await shortFit(`${prior}\n${ONE_ROW}`, [0]))), exact);
});

test("a require that keeps three parts in 100,000 is renormalised", async () => {
  const run = await shortFit(`param m ~ normal(0, 1)\nrequire m > 4\n${ONE_ROW}`, [4], {
    warmup: undefined,
  });
  const mass = integrate(standard, 4, 12);
  const found = await weigh(...run, { se: 0.25 });
  expect(Math.abs(found.prior_mass.log - Math.log(mass))).toBeLessThan(4 * found.prior_mass.se);
  expectEvidence(found, Math.log(integrate((m) => standard(m) * standard(4 - m), 4, 12) / mass));
});

test("requires are renormalised jointly where the prior links them, and apart where not", async () => {
  const text = `param m ~ normal(0, 1)
param near ~ normal(m, 1)
param apart[3] ~ normal(0, 1)
require m > 0 and near > 0 and apart > 1
${ONE_ROW}`;
  const found = await weigh(...(await shortFit(text, [1])));
  const above = (m) => integrate(standard, -m, 8, 400);
  const kept = integrate((m) => standard(m) * above(m) * standard(1 - m), 0, 8, 400);
  const mass = Math.log((3 / 8) * above(-1) ** 3);
  expect(Math.abs(found.prior_mass.log - mass)).toBeLessThan(4 * found.prior_mass.se);
  expectEvidence(found, Math.log(kept / (3 / 8)));
});

test("a stationary start renormalises the prior to where it is stable", async () => {
  const text = `param rho ~ normal(1, 0.5)
state x[t] ~ normal(rho * x[t-1], 1)
  start stationary
observe z[t] = x[t]`;
  const prior = (rho) => normalDensity(rho, 1, 0.5);
  const likelihood = (rho) =>
    normalDensity(1, 0, (1 - rho ** 2) ** -0.5) * standard(0.5 - rho) * standard(-1 - rho / 2);
  const exact = integrate((rho) => prior(rho) * likelihood(rho), -1, 1) / integrate(prior, -1, 1);
  expectEvidence(await weigh(...(await shortFit(text, [1, 0.5, -1]))), Math.log(exact));
});

test("priors on matrices and simplexes integrate to one", async () => {
  const text = `param m ~ normal(0, 1)
param Q[3, 3] ~ inv_wishart(6, 2 * eye(3))
param R[3, 3] ~ lkj(2)
param p[3] ~ dirichlet([2, 3, 4])
param g ~ gamma(3, 2) in (1, 4)
${ONE_ROW}`;
  expectEvidence(await weigh(...(await shortFit(text, [0]))), -1.26551);
});

test("two modes are both counted", async () => {
  const run = await shortFit("param m ~ normal(0.3, 2)\nobserve z[t] ~ normal(m^2, 0.2)", [9]);
  const exact = integrate((m) => normalDensity(m, 0.3, 2) * normalDensity(9, m * m, 0.2), -4, 4);
  expectEvidence(await weigh(...run), Math.log(exact));
  expectEvidence(await weigh(...run, { method: "annealed" }), Math.log(exact));
});

test("factors that can swap count in every labelling, whichever the chains saw", async () => {
  const text = `dim part = 2
param m[part] ~ normal(0, 2)
observe z[t] ~ normal(if t > date("2000-01") then sum(m) else dot(m, m), 0.3)`;
  const [compiled, fitted] = await shortFit(text, [8, 0]);
  const sorted = fitted.draws.chains.map((chain) =>
    chain.map((m, i) => (i % 2 === 0 ? Math.min(m, chain[i + 1]) : Math.max(m, chain[i - 1]))),
  );
  const prior = (m) => normalDensity(m, 0, 2);
  const joint = (a, b) =>
    prior(a) * prior(b) * normalDensity(8, a * a + b * b, 0.3) * normalDensity(0, a + b, 0.3);
  const exact = integrate((a) => integrate((b) => joint(a, b), -4, 4, 400), -4, 4, 400);
  expectEvidence(
    await weigh(compiled, { ...fitted, draws: { ...fitted.draws, chains: sorted } }),
    Math.log(exact),
  );
});
