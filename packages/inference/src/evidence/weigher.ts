import type { Program } from "../emit/program";
import { Random } from "../random/random";
import { Annealing, type Schedule } from "./annealing";
import { integrandOf, type Integration, lastLogPrior } from "./integrand";
import { type Component, Mixture } from "./mixture";
import type { StoredDraw } from "./stored-draws";

/** All that a thread needs to weigh points: plain data, which can be posted to it. */
export interface WeigherSetup {
  program: Program;
  integration: Integration;
  /** The proposal's components, each with the guide that serves it. */
  components: (Component & { guide: number })[];
  /** The integrand is zero unless each of these lists of params increases. */
  keys: number[][];
}

export interface WeighJob {
  /** Draws of the run, or how many to take from the proposal. */
  draws: StoredDraw[] | number;
  /** Whether each gets a second estimate, independent of the first. */
  twice: boolean;
  /** With this, each draw is annealed. The filter has no slopes, so its draws cannot be. */
  schedule?: Schedule;
  random: number[];
  /** The time, as `Date.now` gives it, after which no draw is begun. */
  deadline: number;
}

/** The logs of a draw's weights: the integrand over the proposal's density. */
export interface Weighed {
  first: number;
  /** The same as `first`, unless the job asked for two. */
  second: number;
  /** The likelihood within `first`. */
  loglik: number;
  /** Where it was annealed, the mean chance with which its steps were taken. */
  acceptance?: number;
}

export type Weigher = (job: WeighJob) => Weighed[];

const OUTSIDE: Weighed = { first: -Infinity, second: -Infinity, loglik: -Infinity };
/** A draw of the run that the proposal cannot reach. */
const UNREACHABLE: Weighed = { first: Infinity, second: Infinity, loglik: Infinity };

/** Call once for each thread. A job's result depends on the job alone, unless its time runs out. */
export function createWeigher({ program, integration, components, keys }: WeigherSetup): Weigher {
  const { target, logValue } = integrandOf(program, integration);
  const { params, point } = target;
  const mixture = new Mixture(components);
  const isOrdered = (): boolean =>
    keys.every((key) => key.every((cell, k) => k === 0 || params[key[k - 1]] <= params[cell]));
  const annealing = new Annealing(target, mixture, isOrdered);

  function weigh(
    draw: StoredDraw | undefined,
    { twice, schedule }: WeighJob,
    random: Random,
  ): Weighed {
    if (draw) {
      params.set(draw.params);
      if (!target.unconstrain().every(Number.isFinite)) return UNREACHABLE;
    } else {
      mixture.draw(random, point);
      target.constrain(point);
      if (!isOrdered()) return OUTSIDE;
    }
    const logProposal = mixture.logDensity(point);
    const component = random.category(mixture.responsibilities) || 0;
    const estimate = (path?: StoredDraw["path"]): number => {
      const value = logValue(components[component].guide, random, path);
      return value < Infinity ? value : -Infinity;
    };
    const first = estimate(draw?.path);
    const loglik = first - lastLogPrior(target);
    if (schedule && Number.isFinite(first)) {
      const { gain, acceptance } = annealing.walk(component, schedule, draw !== undefined, random);
      const annealed = first + gain - logProposal;
      return { first: annealed, second: annealed, loglik, acceptance };
    }
    const second = twice ? estimate() : first;
    return { first: first - logProposal, second: second - logProposal, loglik };
  }

  return (job) => {
    const { draws, deadline } = job;
    const random = new Random(job.random);
    const list = typeof draws === "number" ? new Array<undefined>(draws) : draws;
    const weighed: Weighed[] = [];
    for (const draw of list) {
      if (Date.now() > deadline) break;
      weighed.push(weigh(draw, job, random));
    }
    return weighed;
  };
}
