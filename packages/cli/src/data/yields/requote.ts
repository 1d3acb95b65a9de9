import { quotedYield } from "@tenor/inference";
import type { Choice } from "../options";
import { parRatesOf } from "./bootstrap";

/** One date's zeros as they were quoted, in percent on both sides: the inverse of the quote's `toZeros`. */
export function requote(quote: Choice<"quote">, zeros: number[], years: number[]): number[] {
  if (quote !== "par")
    return zeros.map((zero, i) => Number(quotedYield(quote, years[i], () => zero)));
  // A panel lacks the zeros at most coupon dates, so its own bootstrap is inverted.
  const rates = zeros.map((value) => value / 100);
  return parRatesOf(years, rates).map((rate) => 100 * rate);
}
