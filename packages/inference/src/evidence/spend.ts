import type { Integral } from "./estimators";
import type { Round } from "./methods";
import type { Pace } from "./scales";

const MOST_DRAWS = 2_000_000;
const GROWTH = { least: 1.25, most: 2 };

/** Weighs more draws, in rounds, until the standard error is small enough, and rests on enough terms to be believed. */
export async function spend(
  round: Round,
  { first, least }: Pace,
  target: { se: number; terms: number },
  isDone: (integral: Integral) => boolean,
): Promise<Integral> {
  for (let count = first; ;) {
    const integral = await round(count);
    const lack = Math.max((integral.se / target.se) ** 2, target.terms / integral.terms);
    const isPrecise = lack <= 1 && count >= least;
    if (isDone(integral) || isPrecise || count >= MOST_DRAWS) return integral;
    const wanted = Math.max(GROWTH.least * lack, least / count);
    count = Math.min(MOST_DRAWS, Math.ceil(count * (wanted < GROWTH.most ? wanted : GROWTH.most)));
  }
}
