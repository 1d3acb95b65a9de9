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

/** A move costs the square of its candidates. The near ones move a path about, the wide ones between readings. */
const NEAR_CANDIDATES = 4;
const WIDE = { candidates: 48, shortlisted: 16, share: 1, nearShare: 1 };
/** Transport moves a whole path too, so the candidates are then fewer, and seldom used. */
const WIDE_BESIDE_TRANSPORT = { candidates: 24, shortlisted: 10, share: 0.1, nearShare: 0.15 };
/** The near candidates are drawn together until this share of the dates moves. */
const SHARE_MOVED = 0.45;

/** A collapsed move costs about as much as the rest of a sweep, and matters only at a few dates. */
const COLLAPSE_CHANCE = 0.4;

/** All of a model's path moves, under one tuning. Each step returns an estimate of its paths' entropy. */
export class PathMoves {
  private readonly cells: { near: PathMove; wide: PathMove; lattice: Lattice; index: number }[] =
    [];
  readonly wideShare: number;
  readonly nearShare: number;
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
    const { candidates, shortlisted, share, nearShare } =
      blocks[0]?.target === "transport" ? WIDE_BESIDE_TRANSPORT : WIDE;
    this.wideShare = share;
    this.nearShare = nearShare;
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
      const lattice = new Lattice(NEAR_CANDIDATES, layout, tuning.guide, width);
      const wide = new PathMove(
        machine,
        program,
        index,
        new Grid(candidates, layout, tuning.guide, width),
        shortlisted,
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
    for (const move of this.collapsed) if (random.uniform() < COLLAPSE_CHANCE) move.step(random);
  }

  /** Draws the regimes given the states and, first, with the linear states following if `follow`. */
  moveRegimes(random: Random, follow: boolean): number {
    for (const move of follow ? this.following : []) move.step(random);
    const entropy = this.plain.reduce((total, move) => total + move.step(random).entropy, 0);
    if (this.program.givenReadsRegimes) this.machine.kernels.refresh();
    return entropy;
  }
}
