import { greatest, range } from "../collections";
import { diagnose } from "../diagnostics/diagnose";
import { type Program, STAND_IN } from "../emit/program";
import { filterAtDraws } from "../filter/filter-draws";
import { PARAMS, REGIMES, STATES } from "../graph/node";
import { climbFrom, scatter } from "../modes/climb";
import { tame } from "../modes/opening";
import { BetweenModes } from "../moves/between-modes";
import { learnShape } from "../moves/shape";
import { sweep, USUAL_WIDE_CHANCE } from "../moves/sweep";
import { PathMoves } from "../paths/path-moves";
import { relabel } from "../paths/relabel";
import { Random } from "../random/random";
import { adapt } from "./adapt";
import { Engine } from "./engine";
import type { Job, JobResult, Jobs, Path, Runner } from "./jobs";

const OPENING_SWEEPS = 5;
/** The paths set the pace, so the dear move of the marginal block need not come at every sweep. States are slower than regimes. */
const MARGINAL_CHANCE = { besideStates: 0.25, otherwise: 0.7 };

type Handler<K extends keyof Jobs> = (engine: Engine, given: Jobs[K]["given"]) => Jobs[K]["result"];

const climb: Handler<"climb"> = (engine, { rough, hop, known }) => {
  const random = engine.load(rough);
  const before = engine.impreciseCount;
  const start = { params: rough.params, guide: rough.paths?.guide, hop };
  const summit = climbFrom(engine.terrain, engine.gibbs, start, known, random);
  return { summit, imprecise: engine.impreciseCount > before };
};

const begin: Handler<"begin"> = (engine, { mode, blocks, random }) => {
  const { terrain, program, machine, gibbs } = engine;
  const [generator, { target }] = [new Random(random), terrain];
  const settle = (): void => {
    target.settle?.(generator);
    gibbs.drawWeights(generator);
  };
  machine.arrays[REGIMES].fill(1);
  machine.arrays[STAND_IN].fill(0);
  terrain.enter(mode.guide);
  terrain.refit(Float64Array.from(mode.centre), generator);
  const { guide } = terrain;
  settle();
  const tunings = blocks.map((block) => engine.tune(block));
  terrain.enter(guide);
  scatter(target, mode, generator);
  settle();
  const spans = program.paths.map(() => 1);
  return { chain: engine.save(generator, tunings, guide && { guide, spans }) };
};

const open: Handler<"open"> = (engine, { rough, blocks }) => {
  const [random, target] = [engine.load(rough), engine.target("marginal")];
  const isPossible = (): boolean => target.logDensityAt(tame(target, rough.params)) > -Infinity;
  if (!isPossible()) {
    // A made-up path of regimes may take a step that the model forbids.
    engine.load(rough);
    engine.gibbs.drawStates(random);
    new PathMoves(engine.machine, engine.program, rough.paths!).moveRegimes(random, false);
    if (!isPossible()) return {};
  }
  for (let i = 0; i < OPENING_SWEEPS; i++) engine.gibbs.step(random);
  const tunings = blocks.map((block) => ({ ...block, root: [], step: 1, duration: 1 }));
  return { chain: engine.save(random, tunings, rough.paths) };
};

const shape: Handler<"shape"> = (_, { tuning, tracks }) => learnShape(tuning, tracks);

/** As an inner loop of its caller, this made V8 optimise all of that again for each job. */
function countLabels(regimes: Float64Array, occupancy: Float64Array[]): void {
  for (let i = 0; i < regimes.length; i++) occupancy[regimes[i] - 1][i]++;
}

const sample: Handler<"sample"> = (engine, { chain, frozen, done, sweeps, thin, pathThin }) => {
  const { machine, program, gibbs } = engine;
  const { [PARAMS]: params, [STATES]: states, [REGIMES]: regimes } = machine.arrays;
  const random = engine.load(chain);
  const pathMoves = chain.paths && new PathMoves(machine, program, chain.paths, chain.tunings);
  const { regions, jumpChance } = frozen;
  const jumper =
    regions && new BetweenModes(engine.terrain.target, program, regions, random, jumpChance);
  const moves = new Map(
    chain.tunings.map((tuning) => [tuning.target, engine.moveFor(tuning, random)]),
  );
  if (jumper) moves.set(program.transport ? "transport" : "marginal", jumper);

  const draws = new Float64Array(
    (Math.floor((done + sweeps) / thin) - Math.floor(done / thin)) * params.length,
  );
  const paths: Path[] = [];
  const mostLabels = greatest(program.labels);
  const occupancy = range(mostLabels).map(() => new Float64Array(regimes.length));
  let [divergences, imprecise, row] = [0, 0, 0];
  const moveBlock: Parameters<typeof sweep>[0] = (target) => {
    if (moves.get(target)?.step().diverged) divergences++;
  };
  for (let count = done + 1; count <= done + sweeps; count++) {
    const before = engine.impreciseCount;
    const sound = sweep(moveBlock, gibbs, pathMoves, random, {
      wideChance: USUAL_WIDE_CHANCE,
      marginalChance: MARGINAL_CHANCE[pathMoves?.hasStates ? "besideStates" : "otherwise"],
      gain: 0,
    });
    if (!sound || engine.impreciseCount > before) imprecise++;
    const named = relabel(
      program.symmetries,
      frozen.keys,
      { params, regimes },
      program.code.layout.series[REGIMES],
    );
    countLabels(named.regimes, occupancy);
    if (count % thin === 0) draws.set(named.params, row++ * params.length);
    if (count % pathThin === 0) paths.push({ states: states.slice(), regimes: named.regimes });
  }
  const visits = jumper?.visits ?? [];
  return {
    chain: engine.save(random, chain.tunings, chain.paths),
    draws,
    paths,
    occupancy,
    divergences,
    visits,
    imprecise,
  };
};

export const HANDLERS: { [K in keyof Jobs]: Handler<K> } = {
  climb,
  begin,
  open,
  adapt,
  shape,
  sample,
  diagnose: (_, traces) => diagnose(traces),
  filter: (_, given) => filterAtDraws(given),
};

/** Call once for each thread. */
export function createWorker(program: Program): (job: Job) => JobResult {
  const engine = new Engine(program);
  return ({ kind, given }) =>
    (HANDLERS[kind] as (engine: Engine, given: unknown) => JobResult)(engine, given);
}

export function inProcessRunner(program: Program): Runner {
  const work = createWorker(program);
  return { run: async (job) => work(job) };
}
