import type { Span } from "../errors/diagnostic";
import { fail, Skipped } from "../errors/fault";
import type { ClauseWord, CurveStatement } from "../syntax/tree";
import { cellOf, undatedScope, type Context, type Trial } from "./context";
import { describe, mismatchHint, unify, unifyAll, type Dim } from "./dims";
import type { Arguments } from "./functions/arguments";
import { axisOf } from "./symbols";
import { repeatTo, scalar, tabulate, type Tensor } from "./tensor";

/** A curve whose clauses have the right shapes. `dynamics` stands for all that they read. */
interface Curve<S> {
  factor: Dim;
  phase?: Dim;
  dynamics: S;
}

function trialOf<S>({ trial }: Context<S>, span: Span): Trial<S> {
  return trial ?? fail(span, "bond pricing cannot be compiled yet, so this curve cannot be used");
}

export function curveOf<S>(context: Context<S>, statement: CurveStatement, use: Span): Curve<S> {
  const trial = trialOf(context, use);
  return context.ledger.once(statement, "curve", use, () => {
    const outer = undatedScope<S>("a curve");
    const factor = axisOf(context, statement.factorDim, outer);
    const phase = statement.regimeDim && axisOf(context, statement.regimeDim, outer);
    const locals = new Map<string, Tensor<S>>();
    locals.set(
      statement.factors.text,
      tabulate([factor], statement.span, () => trial.unknown([])),
    );
    if (phase?.size === 0) fail(statement.regimeDim!.span, "a regime needs at least one label");
    if (phase) locals.set(statement.regime!.text, { ...scalar(trial.unknown([])), over: phase });

    const shapes: Record<ClauseWord, Dim[]> = {
      short_rate: [],
      drift: [factor],
      covariance: [factor, factor],
      generator: phase ? [phase, phase] : [],
    };
    const cells = statement.clauses.flatMap(({ word, value: node }) => {
      const value = context.evaluate(node, { ...outer, locals });
      const axes = shapes[word];
      // A scalar fills a drift, and a matrix of one cell.
      if (value.axes.length === 0 && (word === "drift" || axes.every(({ size }) => size === 1))) {
        return value.cells;
      }
      if (unifyAll(value.axes, axes)) return value.cells;
      const message = `\`${word}\` must be ${describe(axes)}, not ${describe(value.axes)}`;
      return fail(node.span, message, mismatchHint(value.axes, axes));
    });
    return { factor, phase, dynamics: trial.unknown(cells) };
  });
}

/** `zero(tau, x, k)`: the yields at the given maturities. */
export function callCurve<S>(args: Arguments<S>, statement: CurveStatement): Tensor<S> {
  const { context, span } = args;
  const { factor, phase, dynamics } = curveOf(context, statement, span);
  const maturities = args.value(0);
  const inputs = repeatTo(args.value(1), [factor], args.spanOf(1), "this argument").cells;
  if (phase) {
    const position = args.position(2, phase);
    if (position.over && !unify(position.over, phase)) {
      fail(args.spanOf(2), `the curve's regime runs over \`${phase.name ?? phase.size}\``);
    }
    inputs.push(cellOf(position, args.spanOf(2), "a regime"));
  }
  const trial = trialOf(context, span);
  const price = trial.unknown([dynamics, ...inputs]);
  return tabulate(maturities.axes, span, (i) => trial.unknown([price, maturities.cells[i]]));
}

/** `loadings(zero, tau)`: the slopes of the yields in the factors. */
export function curveLoadings<S>(args: Arguments<S>): Tensor<S> {
  const { context, span } = args;
  const [name] = args.nodes;
  if (name.kind === "name" && context.program.unparsed.has(name.text)) throw new Skipped();
  const statement = name.kind === "name" ? context.program.definitions.get(name.text) : undefined;
  if (statement?.kind !== "curve") fail(name.span, "`loadings` takes the name of a curve first");
  const { factor, dynamics } = curveOf(context, statement, span);
  const { axes, cells } = args.value(1);
  return tabulate([...axes, factor], span, (i) =>
    trialOf(context, span).unknown([dynamics, cells[Math.floor(i / factor.size)]]),
  );
}
