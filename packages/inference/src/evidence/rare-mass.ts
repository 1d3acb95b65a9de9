import { findCoordinates } from "../analyse/coordinates";
import { range } from "../collections";
import { variance } from "../diagnostics/moments";
import { sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { logDensityAtDate } from "../lower/factor";
import type { JointPrior } from "../lower/joint-prior";
import { priorSampler } from "../prior/draw";
import { shortfall } from "../prior/starts";
import type { Random } from "../random/random";

const POPULATION = 300;
const KEPT_SHARE = 0.3;
const STEPS = 12;
const MOST_LEVELS = 200;
const ACCEPTANCE = 0.35;

interface Member {
  point: number[];
  logDensity: number;
  /** How far it is from meeting the `require`s. */
  gap: number;
}

/** Draws from the unrestricted prior, and judges points, on the unconstrained scale. */
function membersOf({ priors, constraints }: JointPrior): {
  draw(random: Random): Member;
  at(point: number[]): Member;
} {
  const supports = constraints.filter(({ kind }) => kind !== "require");
  const required = constraints.filter(({ kind }) => kind === "require");
  const { list, params, logJacobian } = findCoordinates(
    { priors, constraints: supports },
    new Set(),
  );
  const cells = priors.flatMap((prior) => prior.cells.map(({ index }) => index));
  const unconstrain = interpreter(list.map(({ value }) => value));
  const constrain = interpreter([logJacobian, ...cells.map((cell) => params[cell])]);
  const judge = interpreter([
    sum(priors.flatMap(({ factors }) => factors.map(logDensityAtDate))),
    sum(required.map(({ condition }) => shortfall(condition))),
    ...supports.map(({ condition }) => condition),
  ]);
  const values: number[] = [];
  const at = (point: number[]): Member => {
    const [jacobian, ...constrained] = constrain(({ index }) => point[index]);
    cells.forEach((cell, i) => (values[cell] = constrained[i]));
    const [logDensity, gap, ...met] = judge(({ index }) => values[index]);
    const isPossible = gap >= 0 && met.every(Boolean);
    return { point, logDensity: logDensity + jacobian, gap: isPossible ? gap : Infinity };
  };
  const sample = priorSampler(priors);
  const draw = (random: Random): Member => {
    const drawn = sample(random);
    return at(unconstrain(({ index }) => drawn[index]));
  };
  return { draw, at };
}

/**
 * Estimates the log of a prior mass too small to count, by subset simulation (Au and Beck 2001): a
 * product of the shares that pass ever stricter levels. Minus infinity where no level can be passed.
 */
export function splitter(prior: JointPrior): (random: Random) => number {
  const { draw, at } = membersOf(prior);
  return (random) => {
    let members = range(POPULATION).map(() => draw(random));
    let [log, step] = [0, 1 / Math.sqrt(members[0].point.length)];
    for (let levels = 0; levels < MOST_LEVELS; levels++) {
      const gaps = Float64Array.from(members, ({ gap }) => gap).sort();
      const level = gaps[Math.floor(KEPT_SHARE * POPULATION)];
      const passes = ({ gap }: Member): boolean => gap < level || gap === 0;
      const kept = members.filter(passes);
      log += Math.log(kept.length / POPULATION);
      if (level === 0 || kept.length === 0) return log;

      const spreads = kept[0].point.map((_, i) =>
        Math.sqrt(variance(kept.map(({ point }) => point[i]))),
      );
      const start = Math.floor(kept.length * random.uniform());
      members = range(POPULATION).map((i) => kept[(start + i) % kept.length]);
      for (let i = 0; i < STEPS; i++) {
        const moved = members.map((member) => {
          const next = at(member.point.map((x, j) => x + step * spreads[j] * random.normal()));
          const isTaken = Math.log(random.uniform()) < next.logDensity - member.logDensity;
          return isTaken && passes(next) ? next : member;
        });
        step *= Math.exp(
          moved.filter((one, j) => one !== members[j]).length / POPULATION - ACCEPTANCE,
        );
        members = moved;
      }
    }
    return -Infinity;
  };
}
