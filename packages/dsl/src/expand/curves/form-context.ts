import type { Context, Trial } from "../context";
import { evaluate } from "../evaluate";
import type { Scalars } from "../scalars";
import { runs } from "../tensor";
import { fixed, type Form, FormAlgebra, isFixed } from "./forms";

function formScalars<S>(scalars: Scalars<S>): Scalars<Form<S>> {
  const algebra = new FormAlgebra(scalars);
  const ofMatrix = (method: "cholesky" | "inverse" | "expm") => (matrix: Form<S>[][]) => {
    const size = matrix.length;
    const compute = (cells: S[]): S[] => scalars[method](runs(cells, size)).flat();
    return runs(algebra.map(matrix.flat(), size * size, compute), size);
  };
  return {
    constant: (value) => fixed(scalars.constant(value)),
    valueOf: (form) => algebra.valueOf(form),
    apply: (op, ...args) => algebra.apply(op, args),
    cholesky: ofMatrix("cholesky"),
    inverse: ofMatrix("inverse"),
    expm: ofMatrix("expm"),
    spectralRadius: (matrix) =>
      algebra.map(matrix.flat(), 1, (cells) => [
        scalars.spectralRadius(runs(cells, matrix.length)),
      ])[0],
    yieldLoadings() {
      throw new Error("A curve inside a curve is refused before it is priced.");
    },
    param: (cell) => fixed(scalars.param(cell)),
    state: (cell, lag) => fixed(scalars.state(cell, lag)),
    regime: (chain, lag) => fixed(scalars.regime(chain, lag)),
    data: (column, lag) => fixed(scalars.data(column, lag)),
    row: () => fixed(scalars.row()),
    rowsOf(date, span) {
      const { first, last } = scalars.rowsOf(date, span);
      return { first: fixed(first), last: fixed(last) };
    },
    dt: () => fixed(scalars.dt()),
    sampleStatistic: (statistic, form, span) =>
      algebra.map([form], 1, ([cell]) => [scalars.sampleStatistic(statistic, cell, span)])[0],
  };
}

function formTrial<S>(trial: Trial<S>): Trial<Form<S>> {
  return {
    provisional: trial.provisional,
    panelConstant: () => fixed(trial.panelConstant()),
    awaitsPanel: (form) => isFixed(form) && trial.awaitsPanel(form.constants[0]),
    isRandom: (form) => !isFixed(form) || trial.isRandom(form.constants[0]),
  };
}

/** The same expansion with affine forms for scalars. A flaw is marked with the term that made it. */
export function formContext<S>(outer: Context<S>): Context<Form<S>> {
  const context: Context<Form<S>> = {
    ...outer,
    inCurve: true,
    scalars: formScalars(outer.scalars),
    trial: outer.trial && formTrial(outer.trial),
    evaluate(node, scope) {
      const value = outer.ledger.nested(() => evaluate(context, node, scope));
      outer.ledger.spend(1 + value.cells.length);
      if (!scope.inPrelude) for (const { flaw } of value.cells) if (flaw) flaw.term ??= node;
      return value;
    },
    read(definition, lag, use) {
      const value = outer.read(definition, lag, use);
      return { ...value, cells: value.cells.map(fixed) };
    },
  };
  return context;
}
