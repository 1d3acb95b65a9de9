// Each expected line was derived by hand from the model beside it.
import { expect, it } from "vitest";
import { explain } from "../../src/index";
import { build, panel, series } from "../support/models";

const data = { z: series(6), u: series(6, [], "u"), x: panel(6, 2) };
const Z = "data z[t]: series\n";
const PAIR = "dim d = {one, two}\ndata x[t, d]: series\n";

const blockOf = (text, name) =>
  explain(build(text, data)).findLast(({ updates }) => updates.includes(name));

it.each([
  [
    "a precision",
    `${Z}param p ~ gamma(2, 3)\nobserve z[t] ~ normal(1 - z[t-1], 1 / sqrt(p))`,
    "p",
    ["so p | rest ~ gamma(2 + n/2, 3 + ½ Σ[t] e[t]²)", "e[t] = z[t] − (1 - z[t-1])"],
  ],
  [
    "a variance that scales a prior and an equation",
    `${Z}param h ~ inv_gamma(3, 2)\nparam a ~ normal(1, sqrt(4 * h))\nobserve z[t] ~ normal(a, sqrt(h))`,
    "h",
    [
      "× normal(a | 1, sqrt(4 * h))",
      "so h | rest ~ inv_gamma(3 + n/2, 2 + ½ (h e_1² / (4 * h) + Σ[t] h e_2[t]² / h))",
      "e_1 = a − 1",
    ],
  ],
  [
    "a multiple of a covariance",
    `${PAIR}param S[d, d] ~ inv_wishart(6, eye(d))\nobserve x[t] ~ mvnormal(0, S / 3)`,
    "S",
    ["so S | rest ~ inv_wishart(6 + n, eye(d) + Σ[t] e[t] e[t]′ / k)"],
  ],
  [
    "a mean in two equations, where the model has taken the usual letters",
    `${Z}${PAIR}param b ~ normal(0, 1)\nconst J = 2\nconst theta = 3
    observe z[t] ~ normal(b, J)\nobserve x[t] ~ normal(b * theta, [1, 2])`,
    "b",
    [
      "so beta | rest ~ mvnormal(H⁻¹ u, H⁻¹)",
      "H = J0 + Σ[t] X_1[t]′ X_1[t] / J² + Σ[t] X_2[t]′ diag([1, 2]²)⁻¹ X_2[t]",
      "r_2[t] − X_2[t] beta = x[t] − b * theta",
    ],
  ],
  [
    "a mean whose name is typeset as the sampler's own letter would be",
    `${Z}param θ ~ normal(0, 1)\nobserve z[t] ~ normal(2 * θ, 1e-7)`,
    "θ",
    ["r[t] − X[t] beta = z[t] − 2 * θ", "J = J0 + Σ[t] X[t]′ X[t] / (1e-7)²"],
  ],
  [
    "a chance of staying",
    `${Z}dim phase = 2\nparam p ~ beta(2, 3)\nlet P[phase, phase] = [[p, 1 - p], [0.5, 0.5]]
    regime s[t] ~ markov(P)\nobserve z[t] ~ normal([0, 2][s[t]], 1)`,
    "p",
    ["where P = [[p, 1 - p], [0.5, 0.5]]", "so p | rest ~ beta(2 + n, 3 + m)"],
  ],
  [
    "a stationary start at two lags, which the proposal leaves out",
    `${Z}param a ~ normal(0, 0.3)\nstate f[t] ~ normal(a * f[t-1] + # the second lag is known
    0.1 * f[t-2], 1) start stationary\nobserve z[t] ~ normal(f[t], 1)`,
    "a",
    [
      "× stationary(f[1], f[2])",
      "× Π[t > 2] normal(f[t] | a * f[t-1] + 0.1 * f[t-2], 1)",
      "propose theta ~ mvnormal(J⁻¹ b, J⁻¹)",
      "J = J0 + Σ[t > 2] X[t]′ X[t] / 1²",
    ],
  ],
  [
    "a Student-t scale, where only one cell reads a state",
    `${PAIR}param v ~ lognormal(0, 1)\nstate f[t] ~ normal(0, 1)\nobserve x[t] ~ student_t(4, [f[t], 0], v)`,
    "v",
    [
      "× Π[t] normal(x[t] | [f[t], 0], v / sqrt(w[t])) df",
      "a cell that reads no state has no weight, and keeps its Student-t density",
    ],
  ],
  [
    "a param that bounds another",
    `${Z}param top ~ lognormal(0, 1)\nparam a ~ normal(0, 1) in (0, top)\nobserve z[t] ~ normal(a, 1)`,
    "top",
    ["× normal(a | 0, 1) 1[0 < a < top] / Pr(0 < a < top)"],
  ],
])("writes the conditional of %s", (_, text, name, lines) => {
  expect(blockOf(text, name).conditional.split("\n")).toEqual(expect.arrayContaining(lines));
});

it("leaves out what does not read the block, and typesets a scale as its square", () => {
  const text = `${Z}data u[t]: series\nparam sigma ~ half_normal(2)\nparam a ~ normal(0, 1)
    observe z[t] ~ normal(0, sigma)\nobserve u[t] ~ normal(a, 1)`;
  const { conditional, latex } = blockOf(text, "sigma");
  expect(conditional).toBe(
    "p(sigma | rest) ∝ half_normal(sigma | 2)\n× Π[t] normal(z[t] | 0, sigma)",
  );
  expect(latex).toContain(String.raw`\prod_{t} \mathcal{N}\left(z_{t} \mid 0, {\sigma}^{2}\right)`);
});
