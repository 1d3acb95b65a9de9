// `sizes` has the number of labels at each place of a list, and 0 where the place holds no regime.
import { range } from "../../collections";

export function countLabellings(sizes: number[]): number {
  return sizes.reduce((count, size) => count * (size || 1), 1);
}

/** Labels count from 1, and other places are 0. */
export function allLabellings(sizes: number[]): number[][] {
  return sizes.reduce<number[][]>(
    (partial, size) =>
      partial.flatMap((labels) => (size ? range(size, 1) : [0]).map((k) => [...labels, k])),
    [[]],
  );
}

/** The place in `allLabellings` of the list that begins at `first`; NaN if a label is. */
export function placeOfLabelling(
  sizes: number[],
  values: ArrayLike<number>,
  first: number,
): number {
  let place = 0;
  for (let i = 0; i < sizes.length; i++) {
    if (sizes[i] > 0) place = place * sizes[i] + values[first + i] - 1;
  }
  return place;
}
