import type { Span } from "../../errors/diagnostic";
import { fail, Fault, mapAll } from "../../errors/fault";
import type { ClauseWord, CurveStatement, Expression } from "../../syntax/tree";
import { textOf } from "../../syntax/walk";
import { undatedScope, type Context } from "../context";
import { describe, labelsOf, mismatchHint, unifyAll, type Dim } from "../dims";
import { evaluateNumbers } from "../evaluate";
import type { Affine, Curve } from "../expanded";
import { axisOf } from "../symbols";
import { repeatTo, runs, scalar, tabulate, type Tensor } from "../tensor";
import { formContext } from "./form-context";
import { constantAt, type Flaw, type Form, isFixed } from "./forms";

/** A curve with the dims of its arguments. */
export interface PlacedCurve<S> {
  factor: Dim;
  phase?: Dim;
  curve: Curve<S>;
}

interface Clause {
  word: ClauseWord;
  value: Expression;
}

const LONGEST_QUOTE = 60;

function refuseFlaw(statement: CurveStatement, { word, value }: Clause, flaw: Flaw): never {
  const term = flaw.term ?? value;
  const text = textOf(term).replace(/\s+/g, " ");
  const quoted = text.length > LONGEST_QUOTE ? "this term" : `\`${text}\``;
  const [x, k] = [statement.factors.text, statement.regime?.text];
  const wording = {
    nonlinear: {
      message: `\`${word}\` must be affine in \`${x}\`, but ${quoted} is not`,
      hint: text.includes("sqrt")
        ? "write the variance itself, not its root"
        : "a factor may only be added, or multiplied by what reads no factor",
    },
    switching: {
      message: `in \`${word}\`, the slope of ${quoted} in \`${x}\` depends on the regime \`${k}\``,
      hint: "only constant terms may switch",
    },
  };
  const { source, start, end } = value.span;
  const isInside = term.span.source === source && term.span.start >= start && term.span.end <= end;
  const related = isInside ? undefined : { span: value.span, message: "in this clause" };
  throw new Fault({ span: term.span, ...wording[flaw.kind], related });
}

/** A clause's cells, once they are shown to be affine and of the right shape. */
function cellsOf<S>(
  statement: CurveStatement,
  clause: Clause,
  value: Tensor<Form<S>>,
  axes: Dim[],
): Form<S>[] {
  const { word, value: node } = clause;
  // A scalar fills a drift, and a matrix of one cell.
  const fills =
    value.axes.length === 0 && (word === "drift" || axes.every(({ size }) => size === 1));
  if (!fills && !unifyAll(value.axes, axes)) {
    const message = `\`${word}\` must be ${describe(axes)}, not ${describe(value.axes)}`;
    fail(node.span, message, mismatchHint(value.axes, axes));
  }
  if (word === "generator" && !value.cells.every(isFixed)) {
    const names = `\`${statement.factors.text}\` or \`${statement.regime!.text}\``;
    fail(node.span, `\`generator\` cannot depend on ${names}`, "its row is the present regime");
  }
  for (const { flaw } of value.cells) if (flaw) refuseFlaw(statement, clause, flaw);
  return repeatTo(value, axes, node.span, `\`${word}\``).cells;
}

function expandCurve<S>(context: Context<S>, statement: CurveStatement): PlacedCurve<S> {
  const { name, factors, regime, span } = statement;
  const { constant } = context.scalars;
  const inner = formContext(context);
  const outside = undatedScope<Form<S>>("a curve", "what moves prices must be one of its factors");
  const factor = axisOf(inner, statement.factorDim, outside);
  const phase = statement.regimeDim && axisOf(inner, statement.regimeDim, outside);
  if (phase?.size === 0) fail(statement.regimeDim!.span, "a regime needs at least one label");
  const labels = phase ? labelsOf(phase) : [""];

  const locals = new Map<string, Tensor<Form<S>>>();
  const unit = (i: number): Form<S> => ({
    constants: [constant(0)],
    slopes: new Map([[i, constant(1)]]),
  });
  locals.set(factors.text, tabulate([factor], span, unit));
  const label = { constants: labels.map((_, k) => constant(k + 1)), slopes: new Map() };
  if (regime) locals.set(regime.text, { ...scalar(label), over: phase });

  const shapes: Record<ClauseWord, Dim[]> = {
    short_rate: [],
    drift: [factor],
    covariance: [factor, factor],
    generator: phase ? [phase, phase] : [],
  };
  const affine = (form: Form<S>): Affine<S> => {
    context.ledger.spend(labels.length + factor.size);
    return {
      constants: labels.map((_, k) => constantAt(form, k)),
      slopes: Array.from({ length: factor.size }, (_, i) => form.slopes.get(i) ?? constant(0)),
    };
  };
  const clauses = new Map(
    mapAll(statement.clauses, (clause) => {
      const value = evaluateNumbers(inner, clause.value, { ...outside, locals });
      return [clause.word, cellsOf(statement, clause, value, shapes[clause.word]).map(affine)];
    }),
  );
  const intensities = (clauses.get("generator") ?? []).map(({ constants }) => constants[0]);
  const dynamics = {
    shortRate: clauses.get("short_rate")![0],
    drift: clauses.get("drift")!,
    covariance: runs(clauses.get("covariance")!, factor.size),
    generator: runs(intensities, labels.length),
  };
  const names = { name: name.text, factors: factors.text };
  const curve = { ...names, span, regime: regime && { name: regime.text, labels }, dynamics };
  return { factor, phase, curve };
}

/** Proves a curve's dynamics affine, with only their constant terms switching, and splits them so. */
export function curveOf<S>(
  context: Context<S>,
  statement: CurveStatement,
  use: Span,
): PlacedCurve<S> {
  if (context.inCurve) fail(use, "the clauses of a curve cannot call a curve");
  return context.ledger.once(statement, "curve", use, () => expandCurve(context, statement));
}
