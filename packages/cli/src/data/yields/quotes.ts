import type { Choice } from "../options";
import { bootstrapZeros } from "./bootstrap";

interface Quote {
  note: string;
  /** Whether a maturity's zero yield depends on the quotes at other maturities. */
  readsWholeCurve: boolean;
  /** One date's yields as continuously compounded zeros, in percent on both sides. */
  toZeros(yields: number[], years: number[]): number[];
}

function compounded(timesAYear: number, adverb: string): Quote {
  const scale = 100 * timesAYear;
  return {
    note: `Yields were converted from ${adverb} to continuously compounded zeros.`,
    readsWholeCurve: false,
    toZeros: (yields) => yields.map((value) => scale * Math.log1p(value / scale)),
  };
}

export const QUOTES: Record<Choice<"quote">, Quote> = {
  continuous: {
    note: "Yields are continuously compounded zeros, as --quote says.",
    readsWholeCurve: false,
    toZeros: (yields) => yields,
  },
  annual: compounded(1, "annually"),
  semiannual: compounded(2, "semiannually"),
  par: {
    note: "Par yields were converted to continuously compounded zeros.",
    readsWholeCurve: true,
    toZeros: (yields, years) => {
      const rates = yields.map((value) => value / 100);
      return bootstrapZeros(years, rates).map((rate) => 100 * rate);
    },
  },
};
