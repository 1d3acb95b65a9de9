// The price of a bond is exp(A[k] + B'x) (Duffie and Kan 1996; with regimes, Landén 2000).
import type { Affine, Dynamics, Loadings } from "@tenor/dsl";
import { range } from "../collections";
import { add, and, divide, half, less, lessEqual, log, multiply } from "../graph/algebra";
import { negate, select, subtract, sum } from "../graph/algebra";
import type { Scalar } from "../graph/node";
import { isAdmissible } from "./admissible";
import { solveFromZero, type Term } from "./polynomials";

const PERCENT = 100;
/** In years. A shorter yield is the short rate, as dividing by its maturity would lose more. */
const INSTANT = 1e-9;

/** m'B + B'VB / 2 - r, for the same part of each of m, V and r. B is the first states. */
function growth(
  { shortRate, drift, covariance }: Dynamics<Scalar>,
  part: (of: Affine<Scalar>) => Scalar,
): Term[] {
  return [
    [divide(negate(part(shortRate)), PERCENT)],
    ...drift.map((cell, i): Term => [part(cell), i]),
    ...covariance.flatMap((row, i) => row.map((cell, j): Term => [half(part(cell)), i, j])),
  ];
}

function average({ constants }: Affine<Scalar>): Scalar {
  const isShared = constants.every((constant) => constant === constants[0]);
  return isShared ? constants[0] : divide(sum(constants), constants.length);
}

/**
 * With A[k] = Ā + log u[k], where Ā grows at the regimes' average rate, u is linear:
 * u' = diag(excess) u + G u. Its states, from `first` on, are u[1] - 1 and each further u[k] - u[1],
 * so that large intensities multiply small gaps and nothing cancels.
 */
function regimeRates(dynamics: Dynamics<Scalar>, first: number): Term[][] {
  const { generator } = dynamics;
  const rateOf = (k: number): Term[] => {
    const excess = growth(dynamics, (of) => subtract(of.constants[k], average(of)));
    const parts = k === 0 ? [[], [first]] : [[], [first], [first + k]];
    const leaving = negate(sum(generator[k].filter((_, j) => j !== k)));
    return [
      ...excess.flatMap((term) => parts.map((part): Term => [...term, ...part])),
      ...range(generator.length - 1, 1).map((j): Term => [
        j === k ? leaving : generator[k][j],
        first + j,
      ]),
    ];
  };
  const lessFirst = rateOf(0).map(([weight, ...states]): Term => [negate(weight), ...states]);
  return generator.map((_, k) => (k === 0 ? rateOf(0) : [...rateOf(k), ...lessFirst]));
}

/** The yields' intercepts and slopes, in percent. One solve serves all maturities and regimes. */
export function yieldLoadings(
  dynamics: Dynamics<Scalar>,
  maturities: Scalar[],
): Loadings<Scalar>[] {
  const { shortRate, drift, generator } = dynamics;
  const factors = drift.length;
  const hasRegimes = generator.length > 1;
  const rates = [
    ...range(factors).map((i) => growth(dynamics, ({ slopes }) => slopes[i])),
    growth(dynamics, average),
    ...(hasRegimes ? regimeRates(dynamics, factors + 1) : []),
  ];
  return solveFromZero(rates, maturities, isAdmissible(dynamics)).map((states, m) => {
    const years = maturities[m];
    const isInstant = and(lessEqual(0, years), less(years, INSTANT));
    const toYield = (logPrice: Scalar, limit: Scalar): Scalar =>
      select(isInstant, limit, multiply(divide(-PERCENT, select(isInstant, 1, years)), logPrice));
    const [common, rise, ...gaps] = states.slice(factors);
    const logs = hasRegimes ? [0, ...gaps].map((gap) => log(add(1, add(rise, gap)))) : [0];
    return {
      intercepts: logs.map((own, k) => toYield(add(common, own), shortRate.constants[k])),
      slopes: shortRate.slopes.map((limit, i) => toYield(states[i], limit)),
    };
  });
}
