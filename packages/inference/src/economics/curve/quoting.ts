import { range } from "../../collections";
import { divide, exp, multiply, subtract, sum } from "../../graph/algebra";
import type { Scalar } from "../../graph/node";

export type Quote = "continuous" | "annual" | "semiannual" | "par";

const PERCENT = 100;
const COUPON_YEARS = 0.5;

/** The maturities whose zero yields decide a quote: for a par bond, its coupon dates, counted back from its end. */
export function maturitiesBehind(quote: Quote, years: number): number[] {
  const count = quote === "par" ? Math.max(1, Math.ceil(years / COUPON_YEARS)) : 1;
  return range(count).map((i) => years - i * COUPON_YEARS);
}

/** A yield as it is quoted, from continuous zero yields. A short first coupon is paid pro rata. */
export function quotedYield(quote: Quote, years: number, zero: (years: number) => Scalar): Scalar {
  if (quote === "continuous" || (quote === "par" && years === 0)) return zero(years);
  if (quote !== "par") {
    const scale = quote === "annual" ? PERCENT : 2 * PERCENT;
    return multiply(scale, subtract(exp(divide(zero(years), scale)), 1));
  }
  const discount = (time: number): Scalar => exp(multiply(-time / PERCENT, zero(time)));
  const annuity = sum(
    maturitiesBehind(quote, years).map((time) =>
      multiply(Math.min(time, COUPON_YEARS), discount(time)),
    ),
  );
  return divide(multiply(PERCENT, subtract(1, discount(years))), annuity);
}
