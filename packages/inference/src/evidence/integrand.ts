import type { FilterProgram } from "../emit/filter/program";
import { type Program, Result, STAND_IN } from "../emit/program";
import { ParticleFilter } from "../filter/particle-filter";
import { REGIMES, STATES } from "../graph/node";
import { startMachine, Target } from "../moves/target";
import { Transport } from "../moves/transport";
import { dot } from "../numerics/dense";
import { type Guide, guideSetter } from "../paths/guide";
import type { Random } from "../random/random";
import type { Path } from "../sampling/jobs";

/** How the states and the regimes are integrated out, as plain data. There is a guide for each part of the proposal. */
export type Integration =
  | { kind: "exact" }
  | { kind: "transport"; guides: Guide[]; constant: number }
  | { kind: "filter"; program: FilterProgram; guides: Path[][]; particles: number };

/** The prior, before `require`s renormalise it, times the likelihood or an unbiased estimate of it. */
export interface Integrand {
  target: Target;
  /** Its log at the target's point. With a `path` from the posterior, the estimate's noise is the posterior's too. */
  logValue(guide: number, random: Random, path?: Path): number;
}

/** Far in the proposal's tails a filter can lose its digits, and its result is then taken as zero. */
const MOST_ROUNDING = 0.1;

/** Of the point last evaluated, on the unconstrained scale. */
export function lastLogPrior({ machine: { arrays } }: Target): number {
  return arrays.results[Result.logPrior] + arrays.jacobian[0];
}

function exact(program: Program): Integrand {
  const target = new Target(startMachine(program));
  return { target, logValue: () => target.logDensityAt(target.point) };
}

/** The joint density of the params and the standardised states, over the standard normal's. */
function byTransport(program: Program, guides: Guide[], constant: number): Integrand {
  const target = new Transport(startMachine(program), program);
  const { machine, standardised } = target;
  const setters = guides.map((guide) => guideSetter(machine, program, guide));
  const logValue: Integrand["logValue"] = (guide, random, path) => {
    setters[guide]();
    if (path) {
      machine.arrays[STATES].set(path.states);
      machine.arrays[REGIMES].set(path.regimes);
      target.locate();
    } else {
      machine.arrays[STAND_IN].fill(0);
      random.fillNormal(standardised);
    }
    return target.logDensityAt(target.point) + dot(standardised, standardised) / 2 + constant;
  };
  return { target, logValue };
}

function byFilter(program: Program, how: Extract<Integration, { kind: "filter" }>): Integrand {
  const target = new Target(startMachine(program));
  target.machine.arrays[REGIMES].fill(1);
  const filters: ParticleFilter[] = [];
  const logValue: Integrand["logValue"] = (guide, random) => {
    // Only the prior and the constraints are read of this.
    target.logDensity();
    const logPrior = lastLogPrior(target);
    if (!target.allowed || !Number.isFinite(logPrior)) return -Infinity;
    const { particles, guides } = how;
    const filter = (filters[guide] ??= new ParticleFilter(how.program, {
      particles,
      guide: guides[guide],
    }));
    const loglik = filter.logLikelihood(target.params, random);
    return filter.rounding < MOST_ROUNDING ? logPrior + loglik : -Infinity;
  };
  return { target, logValue };
}

export function integrandOf(program: Program, how: Integration): Integrand {
  if (how.kind === "filter") return byFilter(program, how);
  return how.kind === "transport" ? byTransport(program, how.guides, how.constant) : exact(program);
}
