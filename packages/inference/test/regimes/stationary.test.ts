import { expect, it } from "vitest";
import { firstLabels } from "../../src/lower/markov";

it.each([
  [
    "chances of leaving that 1 cannot hold",
    [
      [1, 1e-40],
      [3e-40, 1],
    ],
    [0.75, 0.25],
  ],
  [
    "a label that is hardly ever entered",
    [
      [1, 1e-40],
      [0.5, 0.5],
    ],
    [1, 2e-40],
  ],
  [
    "a cycle",
    [
      [1, 1e-200, 0],
      [0, 1, 2e-200],
      [2e-200, 0, 1],
    ],
    [0.5, 0.25, 0.25],
  ],
  [
    "a full matrix",
    [
      [0.5, 0.25, 0.25],
      [0.5, 0, 0.5],
      [0.25, 0.25, 0.5],
    ],
    [0.4, 0.2, 0.4],
  ],
  [
    "a first label that absorbs",
    [
      [1, 0, 0],
      [0, 0.5, 0.5],
      [0.5, 0, 0.5],
    ],
    [1, 0, 0],
  ],
  [
    "a middle label that absorbs",
    [
      [0.5, 0, 0.5],
      [0, 1, 0],
      [0, 0.5, 0.5],
    ],
    [0, 1, 0],
  ],
  [
    "a last label that absorbs",
    [
      [0.5, 0.5, 0],
      [0, 0.5, 0.5],
      [0, 0, 1],
    ],
    [0, 0, 1],
  ],
  [
    "two labels that lead only to a third",
    [
      [0.5, 0, 0.5],
      [0, 0.5, 0.5],
      [0, 0, 1],
    ],
    [0, 0, 1],
  ],
])("a stationary start keeps its digits with %s", (_, transition, shares) => {
  const found = firstLabels({ start: "stationary", transition } as never) as number[];
  shares.forEach((share, k) =>
    expect(Math.abs(found[k] - share)).toBeLessThanOrEqual(1e-14 * share),
  );
});
