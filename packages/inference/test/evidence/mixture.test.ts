import { expect, test } from "vitest";
import { fitMixture } from "../../src/evidence/fit-mixture";
import { range, seeded } from "../support/engine";

test.each([0.5, 0.1])(
  "the proposal parts modes that differ only in a contrast, one with %f of the draws",
  (share) => {
    const random = seeded("contrast");
    const points = range(2000).map(() => {
      const [level, step] = [20 * random.normal(), Number(random.uniform() < share)];
      return Float64Array.from(
        [0, step, 0, -step],
        (shift) => level + shift + 0.02 * random.normal(),
      );
    });
    const lesser = fitMixture({ points, efficiency: 1 }).filter(
      ({ centre }) => centre[1] - centre[0] > 0.99,
    );
    const found = lesser.reduce((sum, one) => sum + one.share, 0);
    expect(Math.abs(found - share)).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / 2000));
  },
);
