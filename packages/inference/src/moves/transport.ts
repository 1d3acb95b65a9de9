import { type Program, STAND_IN, STANDARDISED } from "../emit/program";
import { STATES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { ADJOINT_SUFFIX } from "../kernel/reverse";
import type { Random } from "../random/random";
import { SummedRegimes } from "./summed-regimes";
import { Target } from "./target";

/**
 * The posterior of the params and of the states as the stand-in standardises them, with the regimes
 * summed out. The chain's states and regimes change only when it settles.
 */
export class Transport extends Target {
  override readonly standardised: Float64Array;
  override readonly standardisedSlopes: Float64Array;
  readonly regimes?: SummedRegimes;

  constructor(machine: Machine, program: Program) {
    super(machine, "transport");
    const layout = program.transport!;
    const width = program.code.layout.series[STANDARDISED];
    const [from, to] = [layout.rows.from * width, layout.rows.to * width];
    this.standardised = machine.arrays[STANDARDISED].subarray(from, to);
    this.standardisedSlopes = machine.arrays[STANDARDISED + ADJOINT_SUFFIX].subarray(from, to);
    if (program.labels.length > 0) this.regimes = new SummedRegimes(machine, program);
  }

  override locate(): void {
    super.locate();
    const { arrays, kernels } = this.machine;
    arrays[STAND_IN].set(arrays[STATES]);
    kernels.standardise();
  }

  override settle(random: Random): void {
    const { arrays, kernels } = this.machine;
    this.regimes?.draw(random);
    arrays[STATES].set(arrays[STAND_IN]);
    kernels.place();
    kernels.refresh();
  }
}
