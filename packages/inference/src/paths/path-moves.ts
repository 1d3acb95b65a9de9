import type { Program } from "../emit/program";
import { STATES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import type { TunedBlock } from "../plan/plan";
import type { Random } from "../random/random";
import { Grid, Labels, Lattice } from "./candidates";
import { CollapsedRegimes } from "./collapsed";
import { type Guide, guideSetter } from "./guide";
import { PathMove } from "./path-move";

/** What warm-up has learnt of the paths. */
export interface PathTuning {
  guide: Guide;
  /** For each path move of a state, the share of the quantiles that its near candidates span. */
  spans: number[];
}

/**
 * A move costs the square of its candidates. The near ones move a path about, and must lie about a
 * shock apart where the data say little: with half as many, it mixed ten times as slowly. The wide ones move it between readings.
 */
const CANDIDATES = { near: 8, wide: 48, shortlisted: 16 };
/** Transport moves a whole path too, so the candidates are then fewer. It cannot bring a state back from close to its bound. */
const BESIDE_TRANSPORT = { near: 4, wide: 24, shortlisted: 10 };
/** The near candidates are drawn together until this share of the dates moves. */
const SHARE_MOVED = 0.45;

/** All of a model's path moves, under one tuning. Each step returns an estimate of its paths' entropy. */
export class PathMoves {
  private readonly cells: { near: PathMove; wide: PathMove; lattice: Lattice; index: number }[] =
    [];
  private readonly following: PathMove[] = [];
  private readonly plain: PathMove[] = [];
  private readonly collapsed: CollapsedRegimes[];

  constructor(
    private readonly machine: Machine,
    private readonly program: Program,
    private readonly tuning: PathTuning,
    blocks: TunedBlock[] = [],
  ) {
    const width = program.code.layout.series[STATES];
    const counts = blocks[0]?.target === "transport" ? BESIDE_TRANSPORT : CANDIDATES;
    guideSetter(machine, program, tuning.guide)();
    this.collapsed = program.collapses.map(
      (_, i) => new CollapsedRegimes(machine, program, i, tuning.guide),
    );
    program.paths.forEach((layout, index) => {
      if (program.collapses.some(({ path }) => path === index)) return;
      if (layout.labels) {
        const move = new PathMove(machine, program, index, new Labels(layout.labels));
        (layout.followers.length > 0 ? this.following : this.plain).push(move);
        return;
      }
      const lattice = new Lattice(counts.near, layout, tuning.guide, width);
      const wide = new PathMove(
        machine,
        program,
        index,
        new Grid(counts.wide, layout, tuning.guide, width),
        counts.shortlisted,
      );
      this.cells.push({
        near: new PathMove(machine, program, index, lattice),
        wide,
        lattice,
        index,
      });
    });
  }

  get hasRegimes(): boolean {
    return this.plain.length > 0;
  }

  get hasStates(): boolean {
    return this.cells.length > 0;
  }

  /** Moves each nonlinear cell. A positive `gain` tunes the near candidates, which give no entropy: NaN. */
  moveStates(random: Random, isWide: boolean, gain: number): number {
    const { spans } = this.tuning;
    let entropy = 0;
    for (const { near, wide, lattice, index } of this.cells) {
      if (isWide) {
        entropy += wide.step(random).entropy;
        continue;
      }
      entropy = NaN;
      lattice.span = spans[index];
      const { moved } = near.step(random);
      spans[index] = Math.min(1, spans[index] * Math.exp(gain * (moved - SHARE_MOVED)));
    }
    this.machine.kernels.refresh();
    return entropy;
  }

  /** Moves the regimes together with each normal block that they switch. */
  collapse(random: Random): void {
    for (const move of this.collapsed) if (random.uniform() < move.chance) move.step(random);
  }

  /** Draws the regimes given the states and, first, with the linear states following if `follow`. */
  moveRegimes(random: Random, follow: boolean): number {
    for (const move of follow ? this.following : []) move.step(random);
    const entropy = this.plain.reduce((total, move) => total + move.step(random).entropy, 0);
    if (this.program.givenReadsRegimes) this.machine.kernels.refresh();
    return entropy;
  }
}
