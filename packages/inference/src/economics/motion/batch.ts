import { PARAMS, Reads, type Scalar } from "../../graph/node";
import { rewriter } from "../../graph/traverse";
import { instantiate, type Machine } from "../../kernel/instantiate";
import { Kernel, type Store } from "../../kernel/kernel";
import { printKernels } from "../../kernel/print";
import { INPUTS, type Motion, SLOTS } from "./motion";

const [NEXT, SHOWN, FIXED] = ["next", "shown", "fixed"];

/** Generated code that takes a motion's step from many dates at once. Its arrays have a row for each. */
export class Batch {
  readonly slots: Float64Array;
  /** What `run` last found for the scalars that were to be shown. */
  readonly shown: Float64Array;
  /** The same for all rows. */
  readonly inputs: Float64Array;
  private readonly machine: Machine;

  constructor(
    { template, slots }: Motion,
    { shown, next = [] }: { shown: Scalar[]; next?: Scalar[] },
    rows: number,
  ) {
    const { graph, expanded } = template;
    const fixed: Scalar[] = [];
    const hoist = rewriter((node) =>
      node.reads === Reads.params ? graph.cell(FIXED, fixed.push(node) - 1) : undefined,
    );
    const storing = (array: string, values: Scalar[]): Store[] =>
      values.map((value, i) => ({ target: graph.series(array, i), value: hoist(value) }));
    const [prepare, run] = [new Kernel(graph), new Kernel(graph)];
    const stores = [...storing(SHOWN, shown), ...storing(NEXT, next)];
    run.loop({ rows: { from: 0, to: rows }, stores });
    prepare.write(FIXED, fixed);
    const code = printKernels(
      { prepare, run },
      {
        cells: { [PARAMS]: expanded.paramCells.length, [INPUTS]: 0 },
        series: { [SLOTS]: slots.length, [NEXT]: 0, [SHOWN]: 0 },
      },
    );
    this.machine = instantiate(code, new Float64Array(0), rows);
    ({ [SLOTS]: this.slots, [SHOWN]: this.shown, [INPUTS]: this.inputs } = this.machine.arrays);
  }

  setParams(params: number[]): void {
    this.machine.arrays[PARAMS].set(params);
    this.machine.kernels.prepare();
  }

  /** Fills `shown`, and then moves the slots on a date if their next values were given. */
  run(): void {
    this.machine.kernels.run();
    this.slots.set(this.machine.arrays[NEXT]);
  }
}
