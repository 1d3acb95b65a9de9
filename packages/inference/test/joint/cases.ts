import { readdirSync } from "node:fs";
import { LIBRARY, libraryModel, modelOf, panel, series } from "../support/models";

const SCALAR = "data z[t]: series\ndata w[t]: series\n";
const VECTOR = "dim d = {u, v}\ndata x[t, d]: series\ndata w[t]: series\n";
const data = { z: series(4, [2]), w: [0, 1, -1.5, 0.5], x: panel(4, 2, [[1, 0]]) };

/**
 * `samplers` is the plan that the case is there to test. `collapse` moves every param by that sampler,
 * as warm-up may. `set`, `sweeps` and `step` are optional.
 */
export const RULES = [
  {
    name: "normal, in two blocks that multiply",
    samplers: ["joint normal draw", "normal", "normal"],
    text: `${VECTOR}param mu[d] ~ mvnormal([1, -1], [[1, 0.5], [0.5, 2]])
      param A[d, d] ~ normal([[0.5, 0.2], [-0.1, 0.3]], 0.3)
      state f[t, d] ~ mvnormal(mu + A * (f[t-1] - mu), [[1, -0.4], [-0.4, 0.5]]) start normal(mu, 1)
      observe x[t] ~ normal(f[t] + w[t], 0.7)`,
  },
  {
    name: "inverse gamma and gamma",
    samplers: ["joint normal draw", "inverse gamma", "gamma"],
    text: `${SCALAR}param q ~ inv_gamma(3, 2)
      param p ~ gamma(3, 2)
      state f[t] ~ normal(1 + 0.5 * f[t-1], sqrt(q)) start normal(0, 2 * sqrt(q))
      observe z[t] ~ normal(f[t] - 0.5 * f[t-1], exp(w[t] / 2) / sqrt(p))`,
  },
  {
    name: "inverse Wishart, scaled and permuted, with blanks",
    samplers: ["joint normal draw", "inverse Wishart", "inverse gamma"],
    text: `${VECTOR}param S[d, d] ~ inv_wishart(6, [[2, 1], [1, 5]])
      param k ~ inv_gamma(4, 3)
      state f[t, d] ~ mvnormal(0.5 * f[t-1], k * [[S[v, v], S[u, v]], [S[u, v], S[u, u]]]) start normal(1, 1)
      observe x[t] ~ mvnormal(1 + f[t], exp(w[t]) * S)`,
  },
  {
    name: "proposals under a `require`",
    samplers: ["normal proposal", "inverse gamma proposal"],
    text: `${SCALAR}param b[2] ~ normal(0.5, 1)
      param h ~ inv_gamma(3, 2)
      require b[1] + b[2] < h
      observe z[t] ~ normal(b[1] + b[2] * w[t], sqrt(h))`,
  },
  {
    name: "proposals under truncations that read params",
    samplers: ["normal proposal", "inverse gamma proposal"],
    text: `${SCALAR}param m ~ normal(0, 1)
      param b ~ normal(m, 1) in (0, inf)
      param h ~ inv_gamma(3, 2) in (0.5, 2)
      observe z[t] ~ normal(b + w[t], sqrt(h)) in (0, inf)`,
    data: { ...data, z: data.z.map(Math.abs) },
  },
  {
    name: "slices, where truncations leave little of the normal",
    samplers: ["joint normal draw", "normal proposal"],
    text: `${SCALAR}param b[2] ~ normal([-3, -2], 1) in (0, inf)
      param a ~ normal(1.5, 0.6)
      state f[t] ~ normal(b[1] - b[2] + a * f[t-1], 3) start stationary
      observe z[t] ~ normal(f[t], 1)`,
  },
  {
    name: "proposals under a stationary start",
    samplers: ["joint normal draw", "normal proposal", "inverse gamma"],
    text: `${SCALAR}param c ~ normal(1, 1)
      param a ~ normal(0.5, 0.5)
      param q ~ inv_gamma(4, 3)
      state f[t] ~ normal(c + a * f[t-1], sqrt(q)) start stationary
      observe z[t] ~ normal(f[t], 1)`,
  },
  {
    name: "proposals under a stationary VAR that is partly seen",
    samplers: ["joint normal draw", "normal proposal", "inverse Wishart proposal"],
    text: `${VECTOR}param A[d, d] ~ normal([[0.5, 0.2], [-0.1, 0.3]], 0.3)
      param Q[d, d] ~ inv_wishart(6, 3 * eye(d))
      state f[t, d] ~ mvnormal(0.5 + A * f[t-1], Q) start stationary
      observe x[t] = f[t]`,
  },
  {
    name: "random walk",
    samplers: ["random-walk Metropolis", "joint normal draw", "normal"],
    text: `${SCALAR}param a ~ beta(2, 2)
      param s ~ lognormal(0, 0.7)
      param c ~ normal(0, 1)
      state f[t] ~ normal(c + a * f[t-1], s) start normal(0, 1)
      observe z[t] ~ normal(f[t], 0.5)`,
  },
  {
    name: "random walk that carries a conjugate param on its bound",
    samplers: ["random-walk Metropolis", "normal proposal"],
    text: `${SCALAR}param s ~ gamma(3, 3)
      param m ~ normal(1, 1)
      require m > s
      observe z[t] ~ student_t(4, 0, s)
      observe w[t] ~ normal(m, 2)`,
  },
  {
    name: "Hamiltonian, with a wall and dependent bounds",
    samplers: ["Hamiltonian", "joint normal draw"],
    text: `${SCALAR}param s ~ gamma(4, 4)
      param r ~ uniform(s / 2, 2 * s)
      param a ~ uniform(-1, 1)
      param m ~ student_t(5, 0, 1) in (-s, inf)
      require a^2 + m^2 < 1.5
      state f[t] ~ normal(m + a * f[t-1], s) start stationary
      observe z[t] ~ normal(f[t], r)`,
  },
  {
    name: "Hamiltonian, in place of conjugate draws",
    samplers: ["joint normal draw", "normal proposal", "inverse Wishart"],
    collapse: "hamiltonian",
    text: `${VECTOR}param a[d] ~ normal(0.3, 0.4)
      param Q[d, d] ~ inv_wishart(6, 3 * eye(d))
      require increasing(a)
      state f[t, d] ~ mvnormal(0.5 + a * f[t-1], Q) start normal(0, 1)
      observe x[t] ~ normal(f[t], 1)`,
  },
  {
    name: "hierarchical priors",
    samplers: ["random-walk Metropolis", "normal", "inverse gamma", "inverse gamma"],
    text: `${VECTOR}param centre ~ normal(1, 1)
      param spread ~ inv_gamma(4, 3)
      param m[d] ~ normal(centre, sqrt(spread))
      param b ~ gamma(6, 2)
      param h[d] ~ inv_gamma(4, b)
      observe x[t] ~ normal(m, sqrt(h))`,
  },
  {
    name: "LKJ and Dirichlet",
    samplers: ["Hamiltonian"],
    text: `dim e = {a, b, c}
      data x[t, e]: series
      param R[e, e] ~ lkj(3)
      param p[e] ~ dirichlet([2, 3, 4])
      observe x[t] ~ mvnormal(3 * p, R)`,
    data: { x: panel(3, 3) },
  },
  {
    name: "regression on the data's own past",
    samplers: ["normal", "inverse gamma"],
    text: `${SCALAR}param b[2] ~ normal(0.2, 0.5)
      param h ~ inv_gamma(4, 3)
      let change[t] = z[t] - z[t-1]
      observe change[t] ~ normal(b[1] - b[2] * z[t-1], sqrt(h))`,
    data: { ...data, z: series(5) },
  },
].map((entry) => ({ data, ...entry }));

/** Under the library's weak priors a few dates would pin the params, and the chains would crawl. */
const TAME = {
  error_sd: "2",
  shock_sd: "3",
  start_sd: "1",
  intercept_sd: "0.5",
  decay_log_sd: "0.5",
};

const library = readdirSync(LIBRARY).map((file) => ({
  name: file,
  text: libraryModel(file.replace(".tenor", "")),
  data: { y: panel(4, 3, [[1, 2]]), x: panel(4, 3, [[3, 0]]) },
  sweeps: 5,
}));

/** The priors of the other models with a curve often give no prices, or yields in the thousands. */
const TAME_CURVES = ["afns.tenor", "vasicek.tenor"];

export const LIBRARY_MODELS = library.flatMap((entry) => {
  if (!modelOf(entry.text).hasCurve) return { ...entry, set: TAME };
  return TAME_CURVES.includes(entry.name)
    ? { ...entry, set: { error_sd: "2", start_sd: "1" } }
    : [];
});
