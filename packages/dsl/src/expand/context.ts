import type { Span } from "../errors/diagnostic";
import { fail, Skipped } from "../errors/fault";
import { shown } from "../errors/wording";
import type { Program } from "../resolve/program";
import type { Definition, Expression } from "../syntax/tree";
import { describe, type Dim } from "./dims";
import type { Maturities } from "./expanded";
import type { Ledger } from "./ledger";
import type { Scalars } from "./scalars";
import type { Tensor } from "./tensor";

/** What an expression can stand for besides numbers. */
export type Symbolic =
  | { kind: "dim"; dim: Dim }
  | { kind: "label"; text: string }
  | { kind: "maturity"; years: number }
  | { kind: "date"; text: string; span: Span };

/** Where an expression is being evaluated. */
export interface Scope<S> {
  /** How many dates before the template's `t` is, or what it is that may not vary with the date. */
  date: number | { undated: string; hint?: string };
  /** Loop indices and the arguments of a function. */
  locals: ReadonlyMap<string, Tensor<S> | Symbolic>;
  /** Inside `sample_mean` and `sample_sd`, `x` means `x[t]`. */
  impliesDate?: boolean;
  /** The body of a loop over nothing is evaluated once, for its shape. */
  shapeOnly?: boolean;
  /** The prelude does not see the model's own functions. */
  inPrelude?: boolean;
}

export function datedScope<S>(lag = 0): Scope<S> {
  return { date: lag, locals: new Map() };
}

export function undatedScope<S>(undated: string, hint?: string): Scope<S> {
  return { date: { undated, hint }, locals: new Map() };
}

/** What the checker's scalars can do beyond `Scalars`. */
export interface Trial<S> {
  /** Whether the panels are stand-ins. */
  provisional: boolean;
  /** A constant that a panel will supply, such as a maturity. */
  panelConstant(): S;
  /** Whether a scalar will be constant once the panels are known. */
  awaitsPanel(scalar: S): boolean;
  /** Whether a scalar reads a param, a state or a regime. */
  isRandom(scalar: S): boolean;
}

/** One expansion of a model. Its parts reach each other through this. */
export interface Context<S> {
  program: Program;
  scalars: Scalars<S>;
  panels: Record<string, Maturities>;
  trial?: Trial<S>;
  /** Set while the clauses of a curve are evaluated. */
  inCurve?: boolean;
  ledger: Ledger;
  evaluate(expression: Expression, scope: Scope<S>): Tensor<S>;
  /** The dim that a `dim` statement or a yield panel defines. */
  dimOf(definition: Definition, use: Span): Dim;
  /** The value of a definition, `lag` dates ago if it is dated. */
  read(definition: Definition, lag: number, use: Span): Tensor<S>;
}

/** The number in a cell that must not depend on anything unknown. */
export function constantOf<S>(context: Context<S>, cell: S, span: Span, what: string): number {
  const value = context.scalars.valueOf(cell);
  if (value !== undefined) return value;
  if (context.trial?.awaitsPanel(cell)) throw new Skipped();
  return fail(span, `${what} must be a constant`);
}

export function cellOf<S>(value: Tensor<S>, span: Span, what: string): S {
  if (value.axes.length > 0) fail(span, `${what} must be a scalar, not ${describe(value.axes)}`);
  return value.cells[0];
}

export function wholeNumberOf<S>(
  context: Context<S>,
  value: Tensor<S>,
  span: Span,
  what: string,
): number {
  const number = constantOf(context, cellOf(value, span, what), span, what);
  if (!Number.isInteger(number)) fail(span, `${what} must be a whole number, not ${shown(number)}`);
  return number;
}

export function evaluateWholeNumber<S>(
  context: Context<S>,
  expression: Expression,
  scope: Scope<S>,
  what: string,
): number {
  return wholeNumberOf(context, context.evaluate(expression, scope), expression.span, what);
}
