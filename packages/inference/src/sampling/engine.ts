import { WEIGHTS } from "../analyse/conditional";
import { type Program, STAND_IN } from "../emit/program";
import { PARAMS, REGIMES, STATES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { Terrain } from "../modes/terrain";
import { initialTuning } from "../moves/adaptation";
import { Gibbs } from "../moves/gibbs";
import { Hamiltonian } from "../moves/hamiltonian";
import { RandomWalk } from "../moves/random-walk";
import { startMachine, Target } from "../moves/target";
import { Transport } from "../moves/transport";
import type { TunedMove, Tuning } from "../moves/tuning";
import type { TunedBlock } from "../plan/plan";
import { guideSetter } from "../paths/guide";
import type { PathTuning } from "../paths/path-moves";
import { Random } from "../random/random";
import type { Chain, Rough } from "./jobs";

const TUNED_MOVES = { "random-walk": RandomWalk, hamiltonian: Hamiltonian };

/** One thread's copy of the kernels, into which any chain can be loaded. */
export class Engine {
  readonly machine: Machine;
  readonly gibbs: Gibbs;
  readonly terrain: Terrain;
  private readonly targets = new Map<string, Target>();

  constructor(readonly program: Program) {
    this.machine = startMachine(program);
    this.gibbs = new Gibbs(this.machine, program);
    this.terrain = new Terrain(this.target(program.transport ? "transport" : "marginal"), program);
  }

  target(kind: TunedBlock["target"]): Target {
    const { machine, program, targets } = this;
    if (!targets.has(kind)) {
      targets.set(
        kind,
        kind === "transport" ? new Transport(machine, program) : new Target(machine, kind),
      );
    }
    return this.targets.get(kind)!;
  }

  get impreciseCount(): number {
    return [...this.targets.values()].reduce((count, target) => count + target.impreciseCount, 0);
  }

  /** Tuning from the curvature where the chain stands. It is left standing there. */
  tune(block: TunedBlock): Tuning {
    const states = this.machine.arrays[STATES];
    const before = states.slice();
    const tuning = initialTuning(this.target(block.target), block);
    states.set(before);
    return tuning;
  }

  /** Absent for a block that has nothing to move. */
  moveFor(tuning: Tuning, random: Random): TunedMove | undefined {
    if (tuning.coordinates.length === 0 && tuning.target !== "transport") return undefined;
    return new TUNED_MOVES[tuning.sampler](this.target(tuning.target), tuning, random);
  }

  load({ params, random, paths }: Rough): Random {
    const { arrays, kernels } = this.machine;
    arrays[PARAMS].set(params);
    if (paths) {
      arrays[STATES].set(paths.states);
      if (this.program.transport) arrays[STAND_IN].set(paths.states);
      arrays[REGIMES].set(paths.regimes);
      arrays[WEIGHTS].set(paths.weights);
      guideSetter(this.machine, this.program, paths.guide)();
      kernels.refresh();
    }
    return new Random(random);
  }

  save(random: Random, tunings: Tuning[], pathTuning?: PathTuning): Chain {
    const [params, states, regimes, weights] = [PARAMS, STATES, REGIMES, WEIGHTS].map(
      (name) => () => Array.from(this.machine.arrays[name]),
    );
    const chain = { params: params(), random: random.save(), tunings };
    if (!pathTuning) return chain;
    const { guide, spans } = pathTuning;
    return {
      ...chain,
      paths: { guide, spans, states: states(), regimes: regimes(), weights: weights() },
    };
  }
}
