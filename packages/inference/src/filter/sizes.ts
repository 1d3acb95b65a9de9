import type { FilterProgram } from "../emit/filter/program";
import { Labels } from "../paths/candidates";

/** The most points on a date's lattice. One more candidate stands for what lies beyond it. */
export const MOST_POINTS = 384;
/** A parent's draws for one labelling are a pair, mirrored about the proposal's mean. */
export const MIRRORED = 2;
/** The most numbers in one date's children: 256 MB, of which a lattice seldom touches a tenth. */
const MOST_NUMBERS = 2 ** 25;
export const MOST_LABELLINGS = 4096;

/** Whether the particles' states are drawn, not integrated out or put on a lattice. */
export const isDrawn = ({ values, lattice }: FilterProgram): boolean =>
  values.length > 0 && !lattice;

/** The ways to label one date. */
export const labelsOf = ({ chains }: FilterProgram): Labels =>
  new Labels(chains.map(({ labels }) => labels));

export const countLabellings = (program: FilterProgram): number => labelsOf(program).size;

/** How many ways there are to label all the dates that a particle holds. */
export function countHistories({ chains }: FilterProgram): number {
  return chains.reduce((count, { labels, places }) => count * labels ** places.length, 1);
}

export const mostCandidates = ({ lattice }: FilterProgram): number =>
  lattice ? MOST_POINTS + 1 : 1;

/** How many children a parent has for each candidate and labelling. */
export const litterOf = (program: FilterProgram): number => (isDrawn(program) ? MIRRORED : 1);

/** As many as memory allows; 0 where the regimes have too many labellings to filter. */
export function mostParticles(program: FilterProgram): number {
  const labellings = countLabellings(program);
  const children = labellings * mostCandidates(program) * litterOf(program);
  if (labellings > MOST_LABELLINGS) return 0;
  return Math.floor(MOST_NUMBERS / (children * program.code.layout.series.parents));
}

/** Whether a filter can keep every particle that differs: Kalman's filter, or Hamilton's. */
export function isExact(program: FilterProgram): boolean {
  return program.isDiscrete
    ? countHistories(program) <= mostParticles(program)
    : program.chains.length + program.values.length === 0;
}
