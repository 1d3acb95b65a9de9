import type { Maturities } from "@tenor/dsl";
import { range } from "../../collections";
import { garchOfResiduals } from "./garch";
import { regress } from "./regression";

/** Yields by maturity and then date, and for each label of each regime its weight at each date. */
export interface Sample {
  yields: Float64Array[];
  weights: Float64Array[];
}

/** Some facts that are computed together, at one maturity. */
export interface Statistic {
  facts: { name: string; maturity: string; regime?: string }[];
  of(sample: Sample): ArrayLike<number>;
}

/** Facts, and how they were defined for this panel. */
export interface Family {
  statistics: Statistic[];
  notes: string[];
}

const ROUNDING = 1e-9;

function weightedMean(values: Float64Array, weights?: Float64Array): number {
  let [total, weight] = [0, 0];
  for (let t = 0; t < values.length; t++) {
    if (Number.isNaN(values[t])) continue;
    total += (weights?.[t] ?? 1) * values[t];
    weight += weights?.[t] ?? 1;
  }
  return total / weight;
}

type Term = [weight: number, values: Float64Array, lead?: number];

/** The first `length` dates of a weighted sum of series, each moved back by its lead. */
function combine(length: number, terms: Term[]): Float64Array {
  const total = new Float64Array(Math.max(length, 0));
  for (const [weight, values, lead = 0] of terms) {
    for (let t = 0; t < length; t++) total[t] += weight * values[t + lead];
  }
  return total;
}

export function means({ labels }: Maturities, regimes: string[]): Family {
  const statistics = labels.map((maturity, m): Statistic => ({
    facts: [
      { name: "mean", maturity },
      ...regimes.map((regime) => ({ name: "regime_mean", maturity, regime })),
    ],
    of: ({ yields, weights }) => [undefined, ...weights].map((by) => weightedMean(yields[m], by)),
  }));
  return { statistics, notes: [] };
}

/** The weights of the cubic through the two observed maturities on each side, or the nearest four at an end. */
function interpolation(years: number[], maturity: number): [weight: number, place: number][] {
  const above = years.findIndex((each) => each > maturity - ROUNDING);
  if (years[above] < maturity + ROUNDING) return [[1, above]];
  const places = range(
    Math.min(4, years.length),
    Math.max(0, Math.min(above - 2, years.length - 4)),
  );
  return places.map((i) => [
    places.reduce((w, j) => (j === i ? w : (w * (maturity - years[j])) / (years[i] - years[j])), 1),
    i,
  ]);
}

/** The slope of y(t + m, n - m) - y(t, n) on m / (n - m) (y(t, n) - y(t, m)), after Campbell and Shiller (1991). */
export function campbellShiller({ labels, years }: Maturities, dt: number): Family {
  const spansAYear = years[0] <= 1 && years.at(-1)! >= 1 + years[0];
  const lead = Math.max(1, Math.ceil((spansAYear ? 1 : years[0]) / dt - ROUNDING));
  const held = lead * dt;
  const statistics = years.flatMap((n, m): Statistic[] => {
    if (n - held < Math.max(years[0] - ROUNDING, ROUNDING)) return [];
    const [aged, short] = [interpolation(years, n - held), interpolation(years, held)];
    const scale = held / (n - held);
    const of: Statistic["of"] = ({ yields }) => {
      const length = yields[m].length - lead;
      const change = combine(length, [
        [-1, yields[m]],
        ...aged.map(([w, i]): Term => [w, yields[i], lead]),
      ]);
      const spread = combine(length, [
        [scale, yields[m]],
        ...short.map(([w, i]): Term => [-scale * w, yields[i]]),
      ]);
      return regress(change, [spread]);
    };
    return [{ facts: [{ name: "campbell_shiller", maturity: labels[m] }], of }];
  });
  const note = `campbell_shiller: the slope of y(t+m, n-m) - y(t, n) on m/(n-m) (y(t, n) - y(t, m)), with m = ${+held.toFixed(3)}Y.`;
  return { statistics, notes: statistics.length > 0 ? [note] : [] };
}

/** Squared changes on the level, slope and curvature of the date before. */
export function volatilityRegression({ labels, years }: Maturities): Family {
  if (years.length < 3) return { statistics: [], notes: [] };
  const long = years.length - 1;
  const distance = (m: number): number => Math.abs(years[m] - (years[0] + years[long]) / 2);
  const middle = range(long - 1, 1).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const names = ["volatility_level", "volatility_slope", "volatility_curvature"];
  const statistics = labels.map((maturity, m): Statistic => ({
    facts: names.map((name) => ({ name, maturity })),
    of: ({ yields }) => {
      const length = yields[m].length - 1;
      const squares = combine(length, [
        [1, yields[m], 1],
        [-1, yields[m]],
      ]);
      for (let t = 0; t < length; t++) squares[t] *= squares[t];
      const slope = combine(length, [
        [1, yields[long]],
        [-1, yields[0]],
      ]);
      const curvature = combine(length, [
        [1, yields[0]],
        [1, yields[long]],
        [-2, yields[middle]],
      ]);
      return regress(squares, [yields[0], slope, curvature]);
    },
  }));
  const [a, b, c] = [labels[0], labels[middle], labels[long]];
  const note = `volatility_*: the slopes of a yield's squared change on the level ${a}, the slope ${c} - ${a} and the curvature ${a} + ${c} - 2 × ${b}.`;
  return { statistics, notes: [note] };
}

export function garch({ labels }: Maturities): Family {
  const statistics = labels.map((maturity, m): Statistic => ({
    facts: ["garch_alpha", "garch_beta"].map((name) => ({ name, maturity })),
    of: ({ yields }) => {
      const { alpha, beta } = garchOfResiduals(yields[m]);
      return [alpha, beta];
    },
  }));
  return { statistics, notes: ["garch_*: GARCH(1,1) on the residuals of a yield's AR(1)."] };
}
