import type { Program } from "../emit/program";
import { STATES } from "../graph/node";
import { climbFrom, scatter } from "../modes/climb";
import { Adaptation, initialTuning } from "../moves/adaptation";
import { BetweenModes } from "../moves/between-modes";
import { Gibbs } from "../moves/gibbs";
import { Hamiltonian } from "../moves/hamiltonian";
import { RandomWalk } from "../moves/random-walk";
import { startMachine, Target } from "../moves/target";
import type { CollapsedMove, Tuning } from "../moves/tuning";
import { Random } from "../random/random";
import type { Chain, Job, JobResult, Jobs, Runner } from "./jobs";

const COLLAPSED_MOVES = { "random-walk": RandomWalk, hamiltonian: Hamiltonian };

type Handlers = { [K in keyof Jobs]: (given: Jobs[K]["given"]) => Jobs[K]["result"] };

/** Runs any chain's jobs on one copy of the kernels. */
export class Worker implements Handlers {
  readonly target: Target;
  private readonly gibbs: Gibbs;

  constructor(program: Program) {
    const machine = startMachine(program);
    this.target = new Target(machine);
    this.gibbs = new Gibbs(machine, program);
  }

  climb({ start, known, random }: Jobs["climb"]["given"]): Jobs["climb"]["result"] {
    const before = this.target.impreciseCount;
    const summit = climbFrom(this.target, this.gibbs, start, known, new Random(random));
    return { summit, imprecise: this.target.impreciseCount > before };
  }

  begin({ mode, block, random }: Jobs["begin"]["given"]): Jobs["begin"]["result"] {
    const generator = new Random(random);
    this.target.logDensityAt(mode.centre);
    const tuning = initialTuning(this.target, block);
    scatter(this.target, mode, generator);
    return { chain: this.save(generator, tuning) };
  }

  adapt({ chain, sweeps, learnsMetric, block }: Jobs["adapt"]["given"]): Jobs["adapt"]["result"] {
    const { target } = this;
    const random = this.load(chain);
    const tuning = block ? initialTuning(target, block) : { ...chain.tuning };
    const move = this.moveFor(tuning, random);
    const adaptation = new Adaptation(target, tuning, learnsMetric);
    const traces = Array.from(target.point, () => new Float64Array(sweeps));
    for (let sweep = 0; sweep < sweeps; sweep++) {
      if (move) adaptation.observe(move.step());
      this.gibbs.step(random);
      target.locate();
      traces.forEach((trace, i) => (trace[sweep] = target.point[i]));
    }
    adaptation.finish();
    return { chain: this.save(random, tuning), traces };
  }

  sample(given: Jobs["sample"]["given"]): Jobs["sample"]["result"] {
    const { chain, regions, done, sweeps, thin, pathThin } = given;
    const { params, machine } = this.target;
    const random = this.load(chain);
    const jumper = regions && new BetweenModes(this.target, regions, random);
    const move = jumper ?? this.moveFor(chain.tuning, random);
    const kept = Math.floor((done + sweeps) / thin) - Math.floor(done / thin);
    const draws = new Float64Array(kept * params.length);
    const paths: Float64Array[] = [];
    let [divergences, imprecise, row] = [0, 0, 0];
    for (let sweep = done + 1; sweep <= done + sweeps; sweep++) {
      const before = this.target.impreciseCount;
      if (move?.step().diverged) divergences++;
      if (!this.gibbs.step(random) || this.target.impreciseCount > before) imprecise++;
      if (sweep % thin === 0) draws.set(params, row++ * params.length);
      if (sweep % pathThin === 0) paths.push(machine.arrays[STATES].slice());
    }
    const visits = jumper?.visits ?? [];
    return { chain: this.save(random, chain.tuning), draws, paths, divergences, visits, imprecise };
  }

  private moveFor(tuning: Tuning, random: Random): CollapsedMove | undefined {
    if (tuning.coordinates.length === 0) return undefined;
    return new COLLAPSED_MOVES[tuning.sampler](this.target, tuning, random);
  }

  private load(chain: Chain): Random {
    this.target.params.set(chain.params);
    return new Random(chain.random);
  }

  private save(random: Random, tuning: Tuning): Chain {
    return { params: Array.from(this.target.params), random: random.save(), tuning };
  }
}

/** Call once for each thread. */
export function createWorker(program: Program): (job: Job) => JobResult {
  const worker = new Worker(program);
  return ({ kind, given }) => (worker[kind] as (given: unknown) => JobResult)(given);
}

export function inProcessRunner(program: Program): Runner {
  const work = createWorker(program);
  return { run: async (job) => work(job) };
}
