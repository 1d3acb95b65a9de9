// Random admissible dynamics, as numbers and as a model, with a solver that shares no code with Tenor's.
import seedrandom from "seedrandom";
import { range } from "../../src/collections";

/** `speed` multiplies the last factor's mean reversion, and `switching` the intensities. */
export function randomCurve(seed, { speed = 1, switching = 1, regimes: wanted = 0 } = {}) {
  const uniform = seedrandom(`curve ${seed}`);
  const between = (low, high) => low + (high - low) * uniform();
  const factors = range(1 + Math.floor(3 * uniform()));
  const roots = Math.floor((factors.length + 1) * uniform());
  const regimes = range(wanted || 1 + Math.floor(3 * uniform()));
  const square = (cell) => factors.map((i) => factors.map((j) => cell(i, j)));
  const root = (loads) => square((i, j) => (j <= i && loads(i, j) ? between(0.1, 0.8) : 0));
  const reversion = (i, j) => {
    if (i === j) return between(0.2, 1) * (i === factors.length - 1 ? speed : 1);
    if (i < roots) return j < roots ? between(-0.1, 0) : 0;
    return between(-0.2, 0.2);
  };
  const values = {
    d0: regimes.map(() => between(0, 6)),
    d: factors.map(() => between(0.2, 1)),
    k0: regimes.map(() => factors.map(() => between(0.5, 2))),
    K: square(reversion),
    L0: regimes.map(() => root((i) => i >= roots)),
    L: factors.map((l) => root((i, j) => l < roots && (i >= roots || (i === l && j === l)))),
    rate: regimes.map((i) => regimes.map((j) => (i === j ? 0 : switching * between(0.2, 1)))),
  };
  const masked = (value) => (Array.isArray(value) ? value.map(masked) : Number(value !== 0));
  const param = (name, dims, prior = "normal(0, 10)") =>
    `param ${name}[${dims}] ~ ${prior} where ${JSON.stringify(masked(values[name]))}`;
  const text = `dim factor = ${factors.length}
    dim phase = ${regimes.length}
    data y[t, maturity]: yields
    ${param("d0", "phase")}
    ${param("d", "factor")}
    ${param("k0", "phase, factor")}
    ${param("K", "factor, factor")}
    ${param("L0", "phase, factor, factor")}
    ${param("L", "factor, factor, factor")}
    ${param("rate", "phase, phase", "lognormal(0, 3)")}
    curve zero(x[factor], k: phase)
      short_rate d0[k] + dot(d, x)
      drift k0[k] - K * x
      covariance L0[k] * L0[k]' + sum([x[l] * L[l] * L[l]' for l in factor])
      generator rate - diag(rate * ones(phase))
  `;
  return { text, values, x: factors.map(() => between(1, 4)), regimes: regimes.length };
}

const dot = (u, v) => u.reduce((total, x, i) => total + x * v[i], 0);
const column = (matrix, j) => matrix.map((row) => row[j]);

/** The yields in each regime by classical Runge-Kutta, on the equations as the manual states them. */
export function fineYields({ values: { d0, d, k0, K, L0, L, rate }, x }, years, steps) {
  const n = d.length;
  const [pulls, roots0, roots] = [[K], L0, L].map((all) =>
    all.map((matrix) => d.map((_, j) => column(matrix, j))),
  );
  const halfVariance = (columns, B) => columns.reduce((sum, c) => sum + dot(c, B) ** 2 / 2, 0);
  const slope = (y) => [
    ...d.map((_, i) => -dot(pulls[0][i], y) + halfVariance(roots[i], y) - d[i] / 100),
    ...d0.map((_, k) => {
      const jumps = d0.map((_, j) => Math.expm1(y[n + j] - y[n + k]));
      return dot(k0[k], y) + halfVariance(roots0[k], y) - d0[k] / 100 + dot(rate[k], jumps);
    }),
  ];
  const h = years / steps;
  let y = [...d, ...d0].fill(0);
  const ahead = (rates, share) => slope(y.map((value, i) => value + share * h * rates[i]));
  for (let step = 0; step < steps; step++) {
    const a = slope(y);
    const b = ahead(a, 0.5);
    const c = ahead(b, 0.5);
    const e = ahead(c, 1);
    y = y.map((value, i) => value + (h * (a[i] + 2 * b[i] + 2 * c[i] + e[i])) / 6);
  }
  return d0.map((_, k) => (-100 * (y[n + k] + dot(x, y))) / years);
}
