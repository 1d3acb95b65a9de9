import type { DataStatement } from "../syntax/tree";
import type { Context } from "./context";
import { declaredDim, panelDim } from "./declarations";
import { Definitions } from "./definitions";
import { evaluate } from "./evaluate";
import { Ledger } from "./ledger";
import type { Scalars } from "./scalars";

/** Copying a cell, or one step of a dense matrix routine, as a share of a scalar operation. */
const COPY_COST = 1 / 8;
const MATRIX_STEP_COST = 1 / 4;

/** The same scalars, with their work charged to the ledger, and methods that need no `this`. */
function metered<S>(scalars: Scalars<S>, ledger: Ledger): Scalars<S> {
  const charged = <Result>(operations: number, work: () => Result): Result => {
    ledger.spend(operations);
    return work();
  };
  const cubic = (matrix: S[][]): number => MATRIX_STEP_COST * matrix.length ** 3;
  return {
    constant: (value) => scalars.constant(value),
    valueOf: (scalar) => scalars.valueOf(scalar),
    apply(op, ...args) {
      ledger.spend(1);
      return scalars.apply(op, ...args);
    },
    cholesky: (matrix) => charged(cubic(matrix), () => scalars.cholesky(matrix)),
    inverse: (matrix) => charged(cubic(matrix), () => scalars.inverse(matrix)),
    expm: (matrix) => charged(cubic(matrix), () => scalars.expm(matrix)),
    spectralRadius: (matrix) => charged(cubic(matrix), () => scalars.spectralRadius(matrix)),
    yieldLoadings(dynamics, maturities) {
      const size = dynamics.drift.length + dynamics.generator.length;
      const operations = size ** 3 + size * maturities.length;
      return charged(operations, () => scalars.yieldLoadings(dynamics, maturities));
    },
    param: (cell) => scalars.param(cell),
    state: (cell, lag) => charged(1, () => scalars.state(cell, lag)),
    regime: (chain, lag) => scalars.regime(chain, lag),
    data: (column, lag) => charged(1, () => scalars.data(column, lag)),
    row: () => scalars.row(),
    rowsOf: (date, span) => scalars.rowsOf(date, span),
    dt: () => scalars.dt(),
    sampleStatistic: (statistic, scalar, span) =>
      charged(1, () => scalars.sampleStatistic(statistic, scalar, span)),
  };
}

export type Setup<S> = Pick<Context<S>, "program" | "scalars" | "panels" | "trial">;

export function createContext<S>(setup: Setup<S>): {
  context: Context<S>;
  definitions: Definitions<S>;
} {
  const ledger = new Ledger(setup.program.faulty);
  const context: Context<S> = {
    ...setup,
    ledger,
    scalars: metered(setup.scalars, ledger),
    evaluate(node, scope) {
      const value = ledger.nested(() => evaluate(context, node, scope));
      ledger.spend(1 + (node.kind === "name" ? 0 : COPY_COST * value.cells.length));
      return value;
    },
    dimOf: (definition, use) =>
      ledger.once(definition, "dim", use, () =>
        definition.kind === "dim"
          ? declaredDim(context, definition)
          : panelDim(context, definition as DataStatement),
      ),
    read: (definition, lag, use) => definitions.read(definition, lag, use),
  };
  const definitions = new Definitions(context);
  return { context, definitions };
}
