const COUPON_YEARS = 0.5;

interface Knot {
  years: number;
  rate: number;
}

/**
 * Continuous zero rates from one date's par rates, both as decimals, at ascending maturities.
 * Missing rates stay missing. A rate is not finite where no positive bond price fits the curve.
 */
export function bootstrapZeros(years: number[], parRates: number[]): number[] {
  const knots = years
    .map((maturity, i) => ({ years: maturity, rate: parRates[i] }))
    .filter(({ rate }) => !Number.isNaN(rate));
  return years.map((maturity, i) =>
    maturity === 0 || Number.isNaN(parRates[i])
      ? parRates[i]
      : -Math.log(discountFactor(knots, maturity)) / maturity,
  );
}

const MOST_STEPS = 30;
const TOLERANCE = 1e-14;

/** The par rates that `bootstrapZeros` turns into these zero rates, each found by the secant method. */
export function parRatesOf(years: number[], zeros: number[]): number[] {
  const knots: Knot[] = [];
  return years.map((maturity, i) => {
    if (Number.isNaN(zeros[i])) return NaN;
    const knot = { years: maturity, rate: zeros[i] };
    knots.push(knot);
    const miss = (): number => discountFactor(knots, maturity) - Math.exp(-zeros[i] * maturity);
    let [last, step] = [miss(), 1e-4];
    for (let k = 0; k < MOST_STEPS && last !== 0 && Math.abs(step) > TOLERANCE; k++) {
      knot.rate += step;
      const next = miss();
      [last, step] = [next, next === last ? 0 : (step * next) / (last - next)];
    }
    return knot.rate;
  });
}

/**
 * Prices a par bond maturing at each coupon date in turn: 1 = rate × annuity + discount.
 * Coupon dates count back from maturity, so the first period may be short, and pays pro rata.
 */
function discountFactor(knots: Knot[], maturity: number): number {
  const coupons = Math.ceil(maturity / COUPON_YEARS);
  let annuity = 0;
  let discount = 1;
  for (let remaining = coupons - 1; remaining >= 0; remaining--) {
    const time = maturity - remaining * COUPON_YEARS;
    const accrual = Math.min(time, COUPON_YEARS);
    const rate = parRateAt(knots, time);
    discount = (1 - rate * annuity) / (1 + rate * accrual);
    annuity += accrual * discount;
  }
  return discount;
}

/** Linear between the knots, and flat before the first. */
function parRateAt(knots: Knot[], time: number): number {
  const next = knots.findIndex((knot) => knot.years >= time);
  if (next === 0) return knots[0].rate;
  const [left, right] = [knots[next - 1], knots[next]];
  return left.rate + ((right.rate - left.rate) * (time - left.years)) / (right.years - left.years);
}
