import erfcinv from "@stdlib/math-base-special-erfcinv";
import { cutLike, splitChains } from "./chains";

/**
 * The normal scores of the ranks of the split chains' draws, and of their distances from the
 * median; ties share their mean rank. Both come from the one sort that the caller has made.
 */
export function normalScores(
  chains: Float64Array[],
  sorted: Float64Array,
  median: number,
): { bulk: Float64Array[]; folded: Float64Array[] } {
  const places = cutLike(new Int32Array(sorted.length), chains);
  chains.forEach((chain, k) => locate(chain, sorted, places[k]));
  const halves = splitChains(places);
  const counts = new Int32Array(sorted.length);
  for (const half of halves) {
    for (let i = 0; i < half.length; i++) counts[half[i]]++;
  }
  const total = halves.length * halves[0].length;
  const scoresFrom = (keys: Float64Array, start: number): Float64Array[] => {
    const byPlace = scoreOutward(keys, start, counts, scoresOfRanks(total));
    const scores = cutLike(new Float64Array(total), halves);
    halves.forEach((half, k) => gather(byPlace, half, scores[k]));
    return scores;
  };
  return {
    bulk: scoresFrom(sorted, 0),
    folded: scoresFrom(distances(sorted, median), firstPlace(sorted, median)),
  };
}

function locate(chain: Float64Array, sorted: Float64Array, places: Int32Array): void {
  for (let i = 0; i < chain.length; i++) places[i] = firstPlace(sorted, chain[i]);
}

/** The first place that holds `value` or more, by a bisection with no branch to mispredict. */
function firstPlace(sorted: Float64Array, value: number): number {
  let place = 0;
  for (let count = sorted.length; count > 1;) {
    const half = count >> 1;
    place += half * Number(sorted[place + half - 1] < value);
    count -= half;
  }
  return place;
}

function distances(values: Float64Array, centre: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = Math.abs(values[i] - centre);
  return result;
}

function gather(values: Float64Array, places: Int32Array, output: Float64Array): void {
  for (let i = 0; i < places.length; i++) output[i] = values[places[i]];
}

/** Scores each place, given keys that grow both ways from `start`, and the draws at each place. */
function scoreOutward(
  keys: Float64Array,
  start: number,
  counts: Int32Array,
  scores: Float64Array,
): Float64Array {
  const byPlace = new Float64Array(keys.length);
  let left = start - 1;
  let right = start;
  let ranked = 0;
  while (left >= 0 || right < keys.length) {
    const key = Math.min(
      left >= 0 ? keys[left] : Infinity,
      right < keys.length ? keys[right] : Infinity,
    );
    const leftBefore = left;
    const rightBefore = right;
    let tied = 0;
    while (left >= 0 && keys[left] === key) tied += counts[left--];
    while (right < keys.length && keys[right] === key) tied += counts[right++];
    if (tied === 0) continue;
    const score = scores[2 * ranked + tied - 1];
    for (let place = leftBefore; place > left; place--) byPlace[place] = score;
    for (let place = rightBefore; place < right; place++) byPlace[place] = score;
    ranked += tied;
  }
  return byPlace;
}

let lastScores = new Float64Array(0);

/** Blom's scores of the ranks 1, 1.5, 2 … `count`. Every param of a round asks for the same ones. */
function scoresOfRanks(count: number): Float64Array {
  if (lastScores.length !== 2 * count - 1) {
    lastScores = new Float64Array(2 * count - 1);
    for (let k = 0; k < count; k++) {
      const score = Math.SQRT2 * erfcinv((2 * (1 + k / 2 - 3 / 8)) / (count + 1 / 4));
      lastScores[k] = -score;
      lastScores[2 * count - 2 - k] = score;
    }
  }
  return lastScores;
}
