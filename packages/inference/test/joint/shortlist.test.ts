import { expect, it } from "vitest";
import { Shortlist } from "../../src/paths/shortlist";
import { range, seeded } from "../support/engine";

/**
 * One date of the wide move: a candidate from the target, a shortlist on its own potentials, and a
 * draw from that. Returns the greatest z-score of how often each candidate ends up chosen.
 */
function worstScore(isCorrected) {
  const [random, draws, shortlist] = [seeded("shortlist"), 40_000, new Shortlist(12, 4)];
  const own = Float64Array.from([0, -3, -10, -25, -1, -60, -Infinity, -8, -14, -2, -40, -20]);
  // The links with other dates may undo all that a date says by itself.
  const target = own.map((potential, k) => (potential > -Infinity ? 1 + (k % 3) : 0));
  const counts = own.map(() => 0);
  range(draws).forEach(() => {
    shortlist.pick(own, 0, 1, random.category(target), random);
    const { picked, logChances } = shortlist;
    const weights = logChances.map(
      (log, i) => target[picked[i]] * (isCorrected ? Math.exp(-log) : 1),
    );
    counts[picked[random.category(weights)]]++;
  });
  const total = target.reduce((a, b) => a + b);
  const scores = target.map((weight, k) => {
    const p = weight / total;
    return Math.abs(counts[k] - draws * p) / (Math.sqrt(draws * p * (1 - p)) || 1e-9);
  });
  return Math.max(...scores);
}

it("keeps its target", () => expect(worstScore(true)).toBeLessThan(4.5));

it("would not without each candidate's chance of being picked", () =>
  expect(worstScore(false)).toBeGreaterThan(4.5));
