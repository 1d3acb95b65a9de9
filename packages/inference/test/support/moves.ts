import { STATES } from "../../src/graph/node";
import { sweep } from "../../src/moves/sweep";
import { PathMoves } from "../../src/paths/path-moves";

const OPTIONS = { wideChance: 0.3, marginalChance: 0.8, gain: 0 };

/** A guide that knows nothing of the data, and differs from cell to cell. No move may need a good one. */
export function roughPathTuning({ arrays, program }, centre = 0) {
  const cells = Array.from(arrays[STATES], (_, i) => i);
  return {
    guide: {
      centre: cells.map((i) => centre + 0.4 * Math.sin(1 + 2 * i)),
      spread: cells.map((i) => 0.7 + 0.3 * Math.cos(3 * i)),
    },
    spans: program.paths.map(() => 0.6),
  };
}

/** The sweep and each of its moves, under frozen tuning, from wherever the engine stands. */
export function frozenMoves(engine, tunings, random, centre) {
  const { thread, program, plan } = engine;
  const paths = plan.isLinear
    ? undefined
    : new PathMoves(thread.machine, program, roughPathTuning(engine, centre));
  const blocks = new Map(tunings.map((tuning) => [tuning.target, thread.moveFor(tuning, random)]));
  const moveBlock = (target) => blocks.get(target)?.step();
  const stepAll = (moves) => moves.forEach((move) => move.step(random));
  return {
    sweep: () => sweep(moveBlock, thread.gibbs, paths, random, OPTIONS),
    transport: () => moveBlock("transport"),
    joint: () => moveBlock("joint"),
    near: () => paths.moveStates(random, false, 0),
    wide: () => stepAll(paths.cells.map(({ wide }) => wide)),
    following: () => stepAll(paths.following),
    plain: () => stepAll(paths.plain),
  };
}
