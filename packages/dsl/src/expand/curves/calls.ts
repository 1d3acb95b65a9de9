import { fail, Skipped } from "../../errors/fault";
import { count, shown } from "../../errors/wording";
import type { CurveStatement } from "../../syntax/tree";
import { sum } from "../algebra";
import { cellOf, wholeNumberOf } from "../context";
import { unify, type Dim } from "../dims";
import type { Dynamics, Loadings } from "../expanded";
import type { Arguments } from "../functions/arguments";
import { choose } from "../indexing";
import { repeatTo, tabulate, type Tensor } from "../tensor";
import { curveOf } from "./dynamics";

/** The loadings at each of the maturities in argument `i`. */
function loadingsAt<S>(args: Arguments<S>, i: number, dynamics: Dynamics<S>): Tensor<Loadings<S>> {
  const { axes, cells } = args.value(i);
  for (const cell of cells) {
    const years = args.scalars.valueOf(cell) ?? 0;
    if (years >= 0 && years < Infinity) continue;
    fail(args.spanOf(i), `a maturity must be a number of years from 0 up, not ${shown(years)}`);
  }
  return { axes, cells: args.scalars.yieldLoadings(dynamics, cells) };
}

/** Picks, from a value for each label, that of the regime in the call's last argument. */
function regimeChooser<S>(args: Arguments<S>, phase: Dim): (values: S[]) => S {
  const { context } = args;
  const span = args.spanOf(2);
  const position = args.position(2, phase);
  const name = `\`${phase.name ?? phase.size}\``;
  if (position.over && !unify(position.over, phase))
    fail(span, `the curve's regime runs over ${name}`);
  const cell = cellOf(position, span, "a regime");
  if (position.over && args.scalars.valueOf(cell) === undefined) {
    return (cells) => choose(context, { axes: [phase], cells }, 0, cell, args).cells[0];
  }
  const label = wholeNumberOf(context, position, span, "a label that is not a regime");
  if (label < 1 || label > phase.size) {
    fail(span, `regime ${label} is out of range: ${name} has ${count(phase.size, "label")}`);
  }
  return (values) => values[label - 1];
}

/** `zero(tau, x, k)`: the yields at the given maturities. */
export function callCurve<S>(args: Arguments<S>, statement: CurveStatement): Tensor<S> {
  const { context, scalars, span } = args;
  const { factor, phase, curve } = curveOf(context, statement, span);
  const loadings = loadingsAt(args, 0, curve.dynamics);
  const x = repeatTo(args.value(1), [factor], args.spanOf(1), "this argument").cells;
  const inRegime = phase ? regimeChooser(args, phase) : ([only]: S[]): S => only;
  return tabulate(loadings.axes, span, (m) => {
    const { intercepts, slopes } = loadings.cells[m];
    const terms = slopes.map((slope, i) => scalars.apply("multiply", slope, x[i]));
    return scalars.apply("add", inRegime(intercepts), sum(scalars, terms));
  });
}

/** `loadings(zero, tau)`: the slopes of the yields in the factors. */
export function curveLoadings<S>(args: Arguments<S>): Tensor<S> {
  const { context, span } = args;
  const [name] = args.nodes;
  if (name.kind === "name" && context.program.unparsed.has(name.text)) throw new Skipped();
  const statement = name.kind === "name" ? context.program.definitions.get(name.text) : undefined;
  if (statement?.kind !== "curve") fail(name.span, "`loadings` takes the name of a curve first");
  const { factor, curve } = curveOf(context, statement, span);
  const { axes, cells } = loadingsAt(args, 1, curve.dynamics);
  const slopes = cells.flatMap((loadings) => loadings.slopes);
  return tabulate([...axes, factor], span, (i) => slopes[i]);
}
