import type { Compiled } from "../compile";
import { Result } from "../emit/program";
import { REGIMES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { Random } from "../random/random";
import { Labels } from "./candidates";
import { PathMove } from "./path-move";

/** Hamilton's (1989) filter, for a model whose only latent series are regimes. */
export class ExactFilter {
  private readonly move: PathMove;
  private readonly labels: Labels;
  private readonly random = Random.fromSeed(0, "filter");

  static applies({ graph, program }: Compiled): boolean {
    return graph.latent.length === 0 && program.paths.length === 1;
  }

  constructor(
    private readonly machine: Machine,
    private readonly compiled: Compiled,
  ) {
    this.labels = new Labels(compiled.program.paths[0].labels!);
    this.move = new PathMove(machine, compiled.program, 0, this.labels);
    machine.arrays[REGIMES].fill(1);
  }

  /** The joint density with any one path, over that path's probability given the data. */
  logLikelihood(): number {
    const { entropy } = this.move.step(this.random);
    this.machine.kernels.jointDensity();
    return this.machine.arrays.results[Result.logLikelihood] + entropy;
  }

  /** Tells `record` the probability, given the data up to t, of each labelling of all the chains at t. */
  filter(record: (t: number, labels: Float64Array, probability: number) => void): void {
    const { rows, columns } = this.compiled.program.paths[0];
    const labels = new Float64Array(columns.length);
    this.move.filter(this.random);
    for (let t = rows.from; t < rows.to; t++) {
      this.move.chain.filtered(t - rows.from).forEach((probability, k) => {
        this.labels.place(k, t, 0, labels, 0);
        record(t, labels, probability);
      });
    }
  }
}
