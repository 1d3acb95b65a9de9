import { Drawn } from "../emit/program";
import { climbGivenPaths } from "../modes/climb";
import { Adaptation, gainAt } from "../moves/adaptation";
import { type PathEntropy, sweep, USUAL_WIDE_CHANCE } from "../moves/sweep";
import { dot } from "../numerics/dense";
import { GuideBuilder } from "../paths/guide";
import { PathMoves } from "../paths/path-moves";
import type { Engine } from "./engine";
import type { Jobs } from "./jobs";

const WIDE_CHANCE = { explore: 0.3, hold: 0, learn: 0.15, finish: USUAL_WIDE_CHANCE };

/**
 * An estimate of the log mass of a chain's mode, less a constant: the joint density, less that of the
 * latent series and the normal blocks under the moves that just drew them.
 */
function scoreOf(engine: Engine, { states, regimes }: PathEntropy): number {
  const { noise, drawn } = engine.machine.arrays;
  const target = engine.target("joint");
  target.locate();
  const logDensity = target.logDensity();
  target.goBack();
  const linear = dot(noise, noise) / 2 - drawn[Drawn.logDeterminant];
  return logDensity + regimes + states + linear + engine.gibbs.logVolume;
}

/** Runs one window of warm-up for one chain. */
export function adapt(
  engine: Engine,
  { chain, sweeps, stage, blocks }: Jobs["adapt"]["given"],
): Jobs["adapt"]["result"] {
  const { machine, program, gibbs } = engine;
  const marginal = engine.target("marginal");
  const random = engine.load(chain);
  const pathTuning = chain.paths && { guide: chain.paths.guide, spans: [...chain.paths.spans] };
  if (stage === "explore") {
    climbGivenPaths(marginal, chain.tunings[0].coordinates);
    gibbs.drawStates(random);
  }
  const paths = pathTuning && new PathMoves(machine, program, pathTuning, chain.tunings);
  const tunings = chain.tunings.map((tuning, i) => {
    const block = stage === "explore" ? tuning : blocks?.[i];
    return block ? engine.tune(block) : { ...tuning };
  });
  const steps = tunings.map((tuning) => {
    const move = engine.moveFor(tuning, random);
    const adaptation = new Adaptation(engine.target(tuning.target), tuning, stage === "learn");
    if (move && tuning.target === "transport") move.onStep = adaptation.passStep;
    return { move, adaptation };
  });
  const moveBlock = (target: string): void => {
    const step = steps[tunings.findIndex((tuning) => tuning.target === target)];
    if (step?.move) step.adaptation.observe(step.move.step());
  };

  const isScored = tunings[0].target !== "transport" && stage !== "finish";
  const scores: number[] = [];
  const draws: Float64Array[] = [];
  const onPaths = (entropy: PathEntropy): void => {
    if (isScored && draws.length > 0 && !Number.isNaN(entropy.states))
      scores.push(scoreOf(engine, entropy));
  };
  const guide =
    pathTuning && stage !== "hold" && stage !== "finish"
      ? new GuideBuilder(pathTuning.guide, program.labels)
      : undefined;
  const traces = Array.from(marginal.point, () => new Float64Array(sweeps));
  for (let i = 0; i < sweeps; i++) {
    const options = {
      wideChance: WIDE_CHANCE[stage],
      marginalChance: stage === "learn" || stage === "finish" ? 0.5 : 1,
      gain: gainAt(i),
      holdsPaths: stage === "hold",
      onPaths,
    };
    sweep(moveBlock, gibbs, paths, random, options);
    marginal.unconstrain();
    traces.forEach((trace, coordinate) => (trace[i] = marginal.point[coordinate]));
    draws.push(marginal.params.slice());
    if (stage !== "explore" || i >= sweeps / 3) guide?.observe(machine.arrays);
  }
  const tracks = steps.map(({ adaptation }) => adaptation.finish());
  if (guide) pathTuning!.guide = guide.finish();
  return { chain: engine.save(random, tunings, pathTuning), traces, tracks, draws, scores };
}
