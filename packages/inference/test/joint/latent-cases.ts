import { panel, series } from "../support/models";

const SCALAR = "data z[t]: series\ndata w[t]: series\n";
const VECTOR = "dim d = {u, v}\ndata x[t, d]: series\ndata w[t]: series\n";
const chain = (labels, start = "") => `dim k = ${labels}
  param P[k, k] ~ dirichlet(1 + 2 * eye(k))
  regime s[t] ~ markov(P) ${start}\n`;
const data = {
  z: series(5, [2]),
  w: [0, 1, -1.5, 0.5, 2],
  x: panel(5, 2, [[1, 0], 2]),
};

const FILTER = "forward filter";
const STATES = "joint normal draw";
const WALK = "random-walk Metropolis";
const TRANSPORT = "Hamiltonian with transport";

/**
 * `samplers` are among those of the plan. Each of `alone` is also tested with no other move.
 * `centre` places the guide, where the states cannot be near 0.
 */
const REGIMES = [
  {
    name: "a regime in a mean and a variance, with three labels",
    samplers: [FILTER, "Dirichlet", "normal", "inverse gamma"],
    text: `${SCALAR}${chain(3)}param m[k] ~ normal([-1, 0, 2], 1)
      param h[k] ~ inv_gamma(4, [1, 2, 4])
      observe z[t] ~ normal(m[s[t]], sqrt(h[s[t]]))`,
  },
  {
    name: "a regime in a state's intercept, slope and covariance",
    samplers: [FILTER, STATES, "normal", "inverse Wishart"],
    alone: ["plain", "collapsed"],
    text: `${VECTOR}${chain(2)}param c[k, d] ~ normal([[1, 0], [-1, 0.5]], 1)
      param a[k] ~ normal(0.5, 0.3)
      param Q[k, d, d] ~ inv_wishart(6, [[2, 1], [1, 3]])
      state f[t, d] ~ mvnormal(c[s[t]] + a[s[t]] * f[t-1], Q[s[t]]) start normal(c[s[t]], 1)
      observe x[t] ~ normal(f[t], 0.7)`,
  },
  {
    name: "two chains in a regression whose coefficients are truncated",
    samplers: ["collapsed Metropolis", "normal proposal"],
    alone: ["collapsed"],
    text: `${SCALAR}${chain(3)}dim j = 2
      regime r[t] ~ markov([[0.8, 0.2], [0.4, 0.6]])
      param m[k] ~ normal([-1, 0, 2], 1)
      param b[j] ~ normal([0.5, 1], 1) in (0, inf)
      observe z[t] ~ normal(m[s[t]] + b[r[t]] * w[t], if s[t] == 1 then 0.3 else 0.8)`,
  },
  {
    name: "a regime in a loading",
    samplers: ["path move", FILTER, TRANSPORT],
    alone: ["following", "transport"],
    text: `${VECTOR}${chain(3)}param b[k] ~ lognormal([-1, 0, 1], 0.3)
      state f[t, d] ~ mvnormal([1, 0] + 0.6 * f[t-1], [[1, 0.3], [0.3, 0.5]]) start normal(0, 1)
      observe x[t] ~ normal([[1, b[s[t]]], [b[s[t]], -1]] * f[t], 0.4)`,
  },
  {
    name: "a regime in a loading, beside a state that is partly seen and read at lag 2",
    samplers: ["path move", FILTER],
    alone: ["following", "transport"],
    text: `${VECTOR}data z[t]: series\n${chain(2)}param b[k] ~ normal([0.5, 2], 0.3)
      state f[t, d] ~ normal(0.5 * f[t-1] - 0.3 * f[t-2] + f[t-1, u] / 4, 1) start normal(0, 1)
      observe x[t] = f[t]
      observe z[t] ~ normal(b[s[t]] * (f[t, u] + f[t, v]), 0.5)`,
    data: { ...data, z: series(5) },
  },
  {
    name: "Hamilton's lagged regimes",
    samplers: [FILTER, "normal"],
    alone: ["plain"],
    text: `${SCALAR}${chain(2, "start stationary")}param m[k] ~ normal([-1, 1], 0.7)
      param a[2] ~ normal(0.3, 0.3)
      observe z[t] ~ normal(m[s[t]] + a[1] * (z[t-1] - m[s[t-1]]) + a[2] * (z[t-2] - m[s[t-2]]), 0.7)`,
    data: { ...data, z: series(6), w: series(6) },
  },
  {
    name: "two chains with different leads",
    samplers: [FILTER, "beta", "Dirichlet"],
    alone: ["plain"],
    text: `${SCALAR}${chain(3)}dim j = {calm, wild}
      param p[j] ~ beta(3, 2)
      let R[j, j] = [[p[calm], 1 - p[calm]], [1 - p[wild], p[wild]]]
      regime r[t] ~ markov(R) start categorical([0.2, 0.8])
      param m[k] ~ normal([-2, 0, 2], 1)
      observe z[t] ~ normal(m[s[t]], if r[t-1] == calm then 0.3 else 2)`,
  },
  {
    name: "two chains that are too many to move as one",
    samplers: [FILTER, FILTER, STATES],
    text: `${SCALAR}${chain(3)}regime r[t] ~ markov(P)
      param m[k] ~ normal([-2, 0, 2], 1)
      state f[t] ~ normal(m[r[t]] - m[r[t-2]] / 2 + 0.5 * f[t-1], 1) start normal(0, 1)
      observe z[t] ~ normal(f[t] + m[s[t]], 0.5)`,
  },
  {
    name: "transitions driven by data",
    samplers: [FILTER, WALK],
    alone: ["joint"],
    text: `${SCALAR}dim k = 2
      param g[k] ~ normal(1, 1)
      param b ~ normal(0, 1.5)
      let P[t, k, k] = softmax(diag(g + b * w[t]))
      regime s[t] ~ markov(P[t]) start stationary
      observe z[t] ~ normal(if s[t] == 1 then -1 else 1, 0.6)`,
  },
  {
    name: "transitions driven by a state",
    samplers: [FILTER, TRANSPORT, "path move"],
    alone: ["transport", "near"],
    text: `${SCALAR}dim k = 2
      param b ~ normal(1, 1)
      param m[k] ~ normal([-1, 1], 0.5)
      let P[t, k, k] = softmax([[b * f[t-1], 0], [0, 1 - f[t]]])
      regime s[t] ~ markov(P[t])
      state f[t] ~ normal(m[s[t-1]] + 0.5 * f[t-1], 1) start normal(0, 1)
      observe z[t] ~ normal(f[t] + m[s[t]], 0.8)`,
  },
  {
    name: "stationary starts of a chain and of a switching state",
    samplers: [FILTER, "Dirichlet proposal", "normal proposal"],
    alone: ["plain"],
    text: `${SCALAR}${chain(2, "start stationary")}param c[k] ~ normal([-1, 1], 0.7)
      param a[k] ~ normal([0.2, 0.7], 0.3)
      param q[k] ~ inv_gamma(4, [1, 4])
      state f[t] ~ normal(c[s[t]] + a[s[t]] * f[t-1], sqrt(q[s[t]])) start stationary
      observe z[t] ~ normal(f[t], 0.7)`,
  },
  {
    name: "a stationary start of a switching state at lag 2",
    samplers: [FILTER, "normal proposal"],
    alone: ["plain", "following"],
    text: `${SCALAR}${chain(2)}param c[k] ~ normal([-1, 1], 0.7)
      param a[k] ~ normal([0.2, 0.6], 0.3)
      state f[t] ~ normal(c[s[t]] + a[s[t]] * f[t-1] - 0.3 * f[t-2], 1) start stationary
      observe z[t] ~ normal(f[t], if s[t] == 1 then 0.3 else 1)`,
  },
  {
    name: "a regime in a covariance of data with blanks",
    samplers: [FILTER, STATES, "inverse Wishart"],
    text: `${VECTOR}${chain(2)}param m[k] ~ normal([-1, 1], 1)
      param S[k, d, d] ~ inv_wishart(6, [[2, 1.5], [1.5, 3]])
      observe x[t] ~ mvnormal(m[s[t]] * [1, 2], S[s[t]])`,
  },
  {
    name: "proposals that are drawn again until they meet a tight `require`",
    samplers: ["normal proposal", "Dirichlet proposal"],
    text: `${SCALAR}${chain(2)}param b[2] ~ normal(0, 1)
      require abs(b[1] * b[2] - 0.5) < 0.3
      require P[1, 1]^2 + P[2, 2]^2 > 1
      state f[t] ~ normal(b[1] + b[2] * w[t], if s[t] == 1 then 0.5 else 2)
      observe z[t] ~ normal(f[t] + b[1], 1)`,
  },
];

const decay = (mean) => `${VECTOR}param a ~ normal(0.5, 0.2)
  param q ~ inv_gamma(5, 2)
  param h ~ inv_gamma(5, 1)
  state g[t] ~ normal(${mean}, sqrt(q)) start normal(0, 0.7)
  state f[t, d] ~ mvnormal([1, 0] + 0.6 * f[t-1], [[1, 0.3], [0.3, 0.5]]) start normal(0, 1)
  observe x[t] ~ normal([[1, exp(g[t])], [exp(-g[t] / 2), -1]] * f[t], sqrt(h))`;

const NONLINEAR = [
  {
    name: "a decay beside linear states",
    samplers: ["path move", STATES],
    alone: ["near", "wide"],
    text: decay("a * g[t-1]"),
  },
  {
    name: "a decay at lag 2, which the linear states move",
    samplers: ["path move", STATES],
    alone: ["near", "wide"],
    text: decay("a * g[t-1] - 0.4 * g[t-2] + 0.2 * f[t-1, v]"),
  },
  {
    name: "a decay that is seen at some dates",
    samplers: ["path move", STATES],
    alone: ["near"],
    text: `${decay("a * g[t-1]")}\ndata z[t]: series\nobserve z[t] = g[t]`,
    data: { ...data, z: series(5, [0, 3, 4]) },
  },
  {
    name: "a decay with no past",
    samplers: ["path move", STATES],
    alone: ["near"],
    text: `${SCALAR}param m ~ normal(0, 0.5)
      state g[t] ~ normal(m, 1)
      state f[t] ~ normal(1, 1)
      observe z[t] ~ normal(exp(g[t]) * f[t], 0.3)`,
  },
  {
    name: "a decay that is seen closely",
    samplers: ["path move", STATES],
    alone: ["wide"],
    text: `${SCALAR}param m ~ normal(0, 0.2)
      state g[t] ~ normal(m + 0.3 * g[t-1], 0.5) start normal(0, 0.5)
      state f[t] ~ normal(1, 0.1)
      observe z[t] ~ normal(exp(g[t]) * f[t], 0.1)
      observe w[t] ~ normal(g[t], 0.2)`,
  },
  {
    name: "stochastic volatility",
    samplers: [TRANSPORT, "path move", STATES],
    alone: ["transport", "near"],
    text: `${SCALAR}param mu ~ normal(0, 0.7)
      param s ~ lognormal(-0.5, 0.5)
      param r ~ lognormal(-0.5, 0.5)
      state v[t] ~ normal(mu + 0.7 * (v[t-1] - mu), s) start stationary
      state f[t] ~ normal(0.5 * f[t-1], exp(v[t] / 2)) start normal(0, 1)
      observe z[t] ~ normal(f[t], r)`,
  },
  {
    name: "conjugate draws that read a volatility",
    samplers: [TRANSPORT, "inverse gamma", "normal"],
    text: `${SCALAR}param m ~ normal(0, 1)
      param h ~ inv_gamma(4, 3)
      state v[t] ~ normal(0.5 * v[t-1], 1.5) start normal(0, 1.5)
      state f[t] ~ normal(m, 0.3)
      observe z[t] ~ normal(f[t], sqrt(h) * exp(v[t] / 2))`,
  },
  {
    name: "`max`, at lag 2 and with an early start",
    samplers: [TRANSPORT, "path move"],
    alone: ["transport", "wide"],
    text: `${SCALAR}param c ~ normal(0, 0.5)
      param s ~ lognormal(0, 0.5)
      state f[t] ~ normal(c + 0.6 * f[t-1] - 0.3 * f[t-2], s) start normal(0, 1)
      observe z[t] ~ normal(max(f[t], 0) + f[t-1] / 2, 0.7)`,
  },
  {
    name: "a truncated square-root state",
    samplers: [TRANSPORT, "path move"],
    alone: ["transport", "near"],
    centre: 1.2,
    text: `${SCALAR}param c ~ normal(0.5, 0.3)
      param s ~ lognormal(-0.5, 0.3)
      state f[t] ~ normal(c + 0.5 * f[t-1], s * sqrt(f[t-1])) in (0, inf) start normal(1, 1) in (0, inf)
      observe z[t] ~ normal(f[t], 0.7)`,
  },
  {
    name: "square-root factors under a regime that shifts their observations",
    samplers: [TRANSPORT, FILTER],
    alone: ["transport"],
    centre: 1.2,
    text: `${VECTOR}${chain(2)}param c[k] ~ lognormal([-1, 0], 0.3)
      param m[k] ~ normal([0, 1], 0.3)
      state f[t, d] ~ normal(c[s[t]] + 0.4 * f[t-1], 0.6 * sqrt(f[t-1])) in (0, inf)
        start normal(1, 1) in (0, inf)
      state g[t] ~ normal(0.5 * g[t-1], sqrt(0.3 + f[t-1, u])) start normal(0, 1)
      observe x[t] ~ normal(m[s[t]] * [1, -1] + [[1, 0.5], [0.3, 1]] * f[t] + g[t], 0.6)`,
  },
  {
    name: "a ceiling that a param sets, which the start does not have",
    samplers: [TRANSPORT],
    alone: ["transport"],
    text: `${SCALAR}param top ~ normal(1, 0.3)
      state f[t] ~ normal(0.5 + 0.5 * f[t-1], 1) in (-inf, top) start normal(1, 1)
      observe z[t] ~ normal(f[t], 0.7)`,
  },
  {
    name: "a volatility that is seen at some dates, under a regime",
    samplers: [TRANSPORT, "path move", FILTER],
    alone: ["transport"],
    text: `${SCALAR}${chain(2)}param s2[k] ~ lognormal([-1, 0], 0.3)
      state v[t] ~ normal(0.6 * v[t-1], s2[s[t]]) start normal(0, 1)
      observe z[t] = v[t]
      observe w[t] ~ normal(if s[t] == 1 then 0 else 1, exp(v[t] / 2))`,
    data: { ...data, z: series(5, [0, 2, 3]) },
  },
];

const STUDENT = [
  {
    name: "Student-t observations with unknown degrees of freedom",
    samplers: ["gamma", STATES, "inverse gamma", WALK],
    alone: ["joint"],
    text: `${SCALAR}param nu ~ gamma(6, 2)
      param h ~ inv_gamma(4, 2)
      param m ~ normal(0, 1)
      param s ~ lognormal(0, 0.5)
      state f[t] ~ normal(0.5 * f[t-1], s) start normal(0, 1)
      observe z[t] ~ student_t(nu, m + f[t], sqrt(h))`,
  },
  {
    name: "Student-t states whose degrees of freedom also set their scale",
    samplers: ["gamma", STATES, "normal"],
    text: `${SCALAR}param nu ~ gamma(6, 2)
      param a ~ normal(0.5, 0.3)
      param s ~ lognormal(0, 0.5)
      state f[t] ~ student_t(nu, a * f[t-1], s * sqrt(nu / (nu + 2))) start student_t(3, 0, 1)
      observe z[t] ~ normal(f[t], 0.7)`,
  },
  {
    name: "Student-t errors whose degrees of freedom and loading switch",
    samplers: ["gamma", "path move", FILTER],
    alone: ["following"],
    text: `${SCALAR}${chain(2)}param nu[k] ~ gamma([4, 20], 2)
      param b[k] ~ normal([0.5, 2], 0.5)
      state f[t] ~ normal(1 + 0.5 * f[t-1], 1) start normal(0, 1)
      observe z[t] ~ student_t(nu[s[t]], b[s[t]] * f[t], 0.5)`,
  },
  {
    name: "Student-t errors with stochastic volatility",
    samplers: ["gamma", TRANSPORT],
    alone: ["transport"],
    text: `${SCALAR}param nu ~ gamma(8, 2)
      param m ~ normal(0, 1)
      state v[t] ~ normal(0.7 * v[t-1], 0.7) start normal(0, 1)
      observe z[t] ~ student_t(nu, m, exp(v[t] / 2))`,
  },
];

export const LATENT = [...REGIMES, ...NONLINEAR, ...STUDENT].map((entry) => ({ data, ...entry }));

export const ORDERED = {
  data,
  text: `${SCALAR}${chain(3)}param m[k] ~ normal(0, 1)
    param b[k] ~ lognormal(0, 0.5)
    require increasing(m)
    state f[t] ~ normal(m[s[t]] + 0.5 * f[t-1], 1) start normal(0, 1)
    observe z[t] ~ normal(b[s[t]] * f[t], 0.7)`,
};
