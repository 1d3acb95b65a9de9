import { STATES } from "../../src/graph/node";
import { range } from "../../src/collections";
import { BetweenModes } from "../../src/moves/between-modes";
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
      shares: range(program.rows).flatMap((t) =>
        program.labels.flatMap((count) =>
          range(count).map((k) => (2 * (1 + ((k + t) % count))) / (count * (count + 1))),
        ),
      ),
    },
    spans: program.paths.map(() => 0.6),
  };
}

/** Two regions that overlap, and differ in place, width, step and guide. */
export function jumpMoves(engine, [tuning], random, { centre = 0, isTuned = true, chance }) {
  const { thread, program, plan } = engine;
  engine.params.set(engine.priorDraw(random));
  const middle = Array.from(engine.target.unconstrain());
  const size = middle.length;
  const regions = [0, 1].map((i) => ({
    centre: middle.map((x, j) => x + (i - 0.5) * tuning.root[j * (size + 1)]),
    root: tuning.root.map((x) => x * (1 - 0.3 * i)),
    tuning: isTuned ? { ...tuning, step: tuning.step * (1 - 0.5 * i) } : undefined,
    guide: plan.isLinear ? undefined : roughPathTuning(engine, centre + 0.5 * i).guide,
  }));
  const jumper = new BetweenModes(thread.terrain.target, program, regions, random, chance);
  const jumps = () => {
    jumper.step();
    if (plan.isLinear) thread.gibbs.drawStates(random);
  };
  return { jumps, jumper };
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
    collapsed: () => paths.collapse(random),
    plain: () => stepAll(paths.plain),
  };
}
