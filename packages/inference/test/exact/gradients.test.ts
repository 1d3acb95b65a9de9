import { it } from "vitest";
import { Engine, seeded } from "../support/engine";
import { expectClose, expectGradient } from "../support/expectations";
import { build, panel, series } from "../support/models";

const HEAD = `dim d = {u, v}
  data x[t, d]: series
  data w[t]: series
  param K[d, d] ~ normal([[0.6, 0.1], [-0.2, 0.4]], 0.1)
  param S[d, d] ~ inv_wishart(9, 5 * eye(d))
  param m[d] ~ normal(0.5, 0.3)
  param p ~ gamma(20, 10)
`;
const withState = (law, start = "normal(m, p)") =>
  `state f[t, d] ~ ${law} start ${start}\nobserve x[t] ~ normal(f[t], p / 4)`;
const withMean = (mean) => `observe x[t] ~ mvnormal(${mean}, S)`;

it.each([
  ["expm", withState("mvnormal(m + expm(-3 * K) * f[t-1], S)")],
  ["expm of a matrix that moves with the data", withMean("expm(K * w[t]) * m")],
  ["ou_cov", withState("mvnormal(expm(-K * dt) * f[t-1], ou_cov(K, S, p))")],
  ["solve", withState("mvnormal(solve(K, m) + solve(S, K) * f[t-1], S)")],
  ["chol", withState("normal(chol(S) * f[t-1], p)")],
  ["matpow", withState("mvnormal(matpow(K, 3) * f[t-1], K * S * K')")],
  [
    "a stationary start",
    withState("mvnormal(m + K * f[t-1] - 0.1 * K' * f[t-2], S)", "stationary"),
  ],
  ["max, min and abs", withMean("max(m, w[t]) + min(p, w[t]) * abs(m - w[t])")],
  [
    "a coefficient that two equations share",
    `state f[t] ~ normal((p + w[t]) * f[t-1], 1) start normal(0, 1)
     observe x[t] ~ normal(m + (p + w[t]) * f[t], 1)`,
  ],
  ["if", withMean("if w[t] > p / 2 then m * p else K * m")],
  [
    "a branch that is undefined where it is not taken",
    withMean("m + (if w[t] > 0 then log(p * w[t]) + sqrt(p * w[t]) else p)"),
  ],
  [
    "a branch in the params that is not taken",
    withMean("m + (if p > 100 then sqrt(p - 100) else p)"),
  ],
  ["a power of data that are zero", withMean("m + max(w[t], 0)^p")],
  ["a root of data that are zero", withMean("m + sqrt(p * max(w[t], 0)) + (p * max(w[t], 0))^0.3")],
  [
    "elementary functions",
    withMean("logistic(m) + softplus(m * w[t]) + logit(p / 9) + exprel(m * w[t]) + p^m"),
  ],
  [
    "normal functions",
    withMean("normal_cdf(m * w[t]) + normal_pdf(m + p) + softmax(m) + cumsum(m)"),
  ],
  ["Student-t errors", "observe x[t] ~ student_t(2 + p, K * m, exp(m * w[t]))"],
  ["a truncated observation", "observe x[t] ~ normal(m + w[t], p) in (-1 - p, inf)"],
  ...[
    "normal(m[u], p)",
    "student_t(p, m[u], 1)",
    "lognormal(m[u], p)",
    "gamma(p, exp(m[u]))",
    "inv_gamma(p, exp(m[u]))",
    "beta(p, exp(m[u]))",
    "half_normal(p)",
  ].map((law) => [`a truncated ${law}`, `param q ~ ${law} in (p / 20, 0.9)\n${withMean("m * q")}`]),
  [
    "the arguments of joint priors",
    `param P[d] ~ dirichlet(p * exp(m))
     param R[3, 3] ~ lkj(p)
     param W[d, d] ~ inv_wishart(3 + p, S)
     observe x[t] ~ mvnormal(P * R[1, 2], W)`,
  ],
])("differentiates through %s", (name, text) => {
  const engine = new Engine(build(HEAD + text, { x: panel(7, 2, [[2, 0], 4]), w: series(7) }));
  engine.params.set(engine.priorDraw(seeded(name)));
  expectGradient(engine);
  const { logPrior } = engine.density();
  expectClose(logPrior, engine.interpretJoint(engine.graph.factors.filter(({ dates }) => !dates)));
});
