import type { Integral } from "./estimators";
import type { Integration } from "./integrand";
import type { Round } from "./methods";

/** The proposal's draws in the first round, and the fewest whose standard error may end the work. */
const DRAWS = {
  exact: { first: 8000, least: 8000 },
  transport: { first: 4000, least: 4000 },
  filter: { first: 64, least: 256 },
};
const MOST_DRAWS = 2_000_000;
const GROWTH = { least: 1.25, most: 2 };

/** Weighs more draws, in rounds, until the standard error is small enough. */
export async function spend(
  round: Round,
  kind: Integration["kind"],
  target: number,
  isDone: (integral: Integral) => boolean,
): Promise<Integral> {
  const { first, least } = DRAWS[kind];
  for (let count = first; ;) {
    const integral = await round(count);
    const isPrecise = integral.se <= target && count >= least;
    if (isDone(integral) || isPrecise || count >= MOST_DRAWS) return integral;
    const wanted = Math.max(GROWTH.least * (integral.se / target) ** 2, least / count);
    count = Math.min(MOST_DRAWS, Math.ceil(count * (wanted < GROWTH.most ? wanted : GROWTH.most)));
  }
}
