import { greatest, range } from "../../collections";
import { type Graph, type Node, REGIMES, type Scalar, STATES } from "../../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../../graph/traverse";
import { lagged } from "../../kernel/kernel";
import type { LatentCell } from "../../lower/dated-factors";
import type { ModelGraph } from "../../lower/lower";
import type { Potential } from "../potentials";
import { integrate, pack, standardWhere, unpack } from "./gaussians";
import { Head } from "./program";

/** What a particle carries from one date to the next, and where its row holds it. */
export class Particle {
  /** The regimes and the states that it holds values of, at each lag that the next date reads. */
  readonly labels: Node[];
  readonly values: Node[];
  /** The cells that its message covers. */
  readonly integrated: Node[];
  private readonly held: Node[];
  private readonly graph: Graph;

  /** `scalars` are all that a date reads. The newest cell of a series is always kept, to be reported. */
  constructor(model: ModelGraph, scalars: Scalar[], valued: LatentCell[], linear: LatentCell[]) {
    const { graph, expanded } = model.template;
    const recent = (
      array: string,
      columns: number[],
      least: (column: number) => number,
    ): Node[] => {
      const loads = loadsOf(scalars, array);
      return columns.flatMap((column) => {
        const lags = loads.filter(({ index }) => index === column).map(({ lag }) => lag);
        return range(greatest(lags, least(column))).map((lag) => graph.series(array, column, lag));
      });
    };
    const columnsOf = (cells: LatentCell[]): number[] => cells.map(({ column }) => column);
    this.graph = graph;
    this.labels = recent(REGIMES, range(expanded.regimes.length), () => 1);
    this.values = recent(STATES, columnsOf(valued), () => 1);
    this.integrated = recent(STATES, columnsOf(linear), (column) =>
      Number(column < expanded.stateCells.length),
    );
    this.held = [...this.labels, ...this.values];
  }

  placeOf(cell: Node): number {
    return Head.size + this.held.indexOf(cell);
  }

  parent(place: number): Node {
    return this.graph.series("parents", place);
  }

  /** The message in the parent's row. */
  get message(): Potential {
    return unpack(this.integrated.length, (i) => this.parent(Head.size + this.held.length + i));
  }

  /** Takes past labels and values from the parent, today's labels from the labelling, and today's values from `now`. */
  reading(now: (cell: Node) => Scalar | undefined): Rewrite {
    return rewriter((node) => {
      if (node.op !== "series") return undefined;
      const carried = lagged(node, -1);
      if (this.held.includes(carried)) return this.parent(this.placeOf(carried));
      return node.symbol === REGIMES ? this.graph.series("labellings", node.index) : now(node);
    });
  }

  /** Before the first date, labels are 1 and the message is a standard normal, which nothing else reads. */
  get first(): number[] {
    const message = standardWhere(this.integrated.map(() => 1));
    const head = { gain: 0, promise: 0, mass: integrate(message).logMass, rounding: 0 };
    return this.row(head, () => 1, message) as number[];
  }

  /** A child's row. */
  row(
    head: Record<Exclude<keyof typeof Head, "size">, Scalar>,
    read: Rewrite,
    message: Potential,
  ): Scalar[] {
    const { gain, promise, mass, rounding } = head;
    return [
      gain,
      promise,
      mass,
      rounding,
      ...this.held.map((cell) => read(cell)),
      ...pack(message),
    ];
  }
}
