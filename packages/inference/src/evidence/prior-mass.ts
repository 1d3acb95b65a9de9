import { connectedGroups, range } from "../collections";
import { pool } from "../filter/estimate";
import { PARAMS, type Scalar } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import type { JointPrior } from "../lower/joint-prior";
import { argumentsOf } from "../lower/laws";
import { restrictedSampler } from "../prior/restricted";
import type { Random } from "../random/random";
import { splitter } from "./rare-mass";

export interface Mass {
  log: number;
  se: number;
}

const BLOCK = 10_000;
/** Where the first block has fewer hits, counting would take too long. */
const LEAST_HITS = 10;
const LEAST_SPLITTINGS = 8;

/** The parts of the prior that `require`s restrict, which are independent of each other. */
function restrictedParts({ priors, constraints }: JointPrior): JointPrior[] {
  const owners = new Map(priors.flatMap((prior) => prior.cells.map((cell) => [cell, prior])));
  const readBy = (scalars: Scalar[]): JointPrior["priors"] =>
    loadsOf(scalars, PARAMS).map((cell) => owners.get(cell)!);
  const links = [
    ...priors.map((prior) => [prior, ...readBy(argumentsOf(prior.law))]),
    ...constraints.map(({ condition }) => readBy([condition])),
  ];
  return connectedGroups(priors, links)
    .map((group) => ({
      priors: group,
      constraints: constraints.filter(({ condition }) => group.includes(readBy([condition])[0])),
    }))
    .filter((part) => part.constraints.some(({ kind }) => kind === "require"));
}

function massOfPart(part: JointPrior, random: Random, isEnough: (se: number) => boolean): Mass {
  const draw = restrictedSampler(part);
  for (let [hits, draws] = [0, BLOCK]; ; draws += BLOCK) {
    hits += range(BLOCK).filter(() => draw(random).broken.length === 0).length;
    if (hits < LEAST_HITS) break;
    const se = Math.sqrt(1 / hits - 1 / draws);
    if (isEnough(se)) return { log: Math.log(hits / draws), se };
  }
  const split = splitter(part);
  for (const logs = [split(random)]; ; logs.push(split(random))) {
    const { loglik: log, se } = pool(logs);
    if (logs.length >= LEAST_SPLITTINGS && log === -Infinity) return { log, se };
    if (isEnough(logs.length < LEAST_SPLITTINGS ? Infinity : se)) return { log, se };
  }
}

/** The share of the prior that the `require`s keep, to a standard error `target` in its log if time allows. */
export function priorMass(
  prior: JointPrior,
  random: Random,
  target: number,
  deadline: number,
): Mass {
  const parts = restrictedParts(prior);
  const masses = parts.map((part, i) => {
    const until = Date.now() + (deadline - Date.now()) / (parts.length - i);
    return massOfPart(
      part,
      random,
      (se) => se <= target / Math.sqrt(parts.length) || Date.now() > until,
    );
  });
  return {
    log: masses.reduce((sum, { log }) => sum + log, 0),
    se: Math.hypot(...masses.map(({ se }) => se)),
  };
}
