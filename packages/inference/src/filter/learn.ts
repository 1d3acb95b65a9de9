import { range } from "../collections";
import type { FilterProgram } from "../emit/filter/program";
import type { Random } from "../random/random";
import type { FilterPath } from "./guide";
import { ParticleFilter } from "./particle-filter";
import { isDrawn, isExact } from "./sizes";

/**
 * The runs of each round, and the paths drawn from each run. A run's drawn paths share their early
 * dates, so drawn states need many small runs; loose paths of labels and lattice points need few.
 */
const ROUNDS = {
  drawn: { particles: 64, runs: [4, 8, 24], paths: 1 },
  enumerated: { particles: 128, runs: [2, 4], paths: 32 },
};

/** Finds a guide by filtering, first with none and then with the last round's. The runs take `params` in turn. */
export function learnGuide(
  program: FilterProgram,
  params: ArrayLike<number>[],
  random: Random,
): FilterPath[] {
  if (isExact(program)) return [];
  const { particles, runs, paths } = ROUNDS[isDrawn(program) ? "drawn" : "enumerated"];
  const loose = !isDrawn(program);
  let turn = 0;
  return runs.reduce((guide: FilterPath[], count) => {
    const filter = new ParticleFilter(program, { particles, guide, keepsPaths: true });
    const found = range(count).flatMap(() => {
      if (filter.logLikelihood(params[turn++ % params.length], random) === -Infinity) return [];
      return range(paths).map(() => filter.drawPath(random, { loose }));
    });
    return found.length > 0 ? found : guide;
  }, []);
}
