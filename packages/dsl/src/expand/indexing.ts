import type { Span } from "../errors/diagnostic";
import { fail, Skipped } from "../errors/fault";
import { count } from "../errors/wording";
import type { Definition, Expression, Indexing, Name, Whole } from "../syntax/tree";
import { isDated, textOf } from "../syntax/walk";
import { cellOf, wholeNumberOf, type Context, type Scope } from "./context";
import { lagOf, templateLag } from "./dates";
import { cellCount, describe, offsetIn, unify, type Dim } from "./dims";
import { namedPosition, shiftBetween } from "./positions";
import { definesDim, symbolOf } from "./symbols";
import { orientedAs, tabulate, type Tensor } from "./tensor";

type Index = Expression | Whole;

/** What an index takes of an axis: the position `start`, or a run from it along `kept`. */
export interface Selection<S> {
  start: number;
  kept?: Dim;
  /** A regime that chooses one of the run at each date. */
  chooser?: S;
}

function selectByValue<S>(
  context: Context<S>,
  node: Expression,
  axis: Dim,
  scope: Scope<S>,
): Selection<S> {
  const value = context.evaluate(node, scope);
  const cell = cellOf(value, node.span, "an index");
  const { over } = value;
  const isRegime = over !== undefined && context.scalars.valueOf(cell) === undefined;
  let shift: number | undefined = 0;
  if (over && !(over.name && axis.name)) {
    if (isRegime && !unify(over, axis)) shift = undefined;
  } else if (over) {
    shift = isRegime ? offsetIn(axis, over) : shiftBetween(over, axis);
    // Between numbered dims, a loop index is just a number.
    if (!isRegime && !over.labels && !axis.labels) shift ??= 0;
  }
  if (shift === undefined) {
    const [counted, indexed] = [over!, axis].map((dim) => dim.name ?? `1..${dim.size}`);
    fail(
      node.span,
      `\`${textOf(node)}\` runs over \`${counted}\`, but this axis is \`${indexed}\``,
    );
  }
  if (isRegime) return { start: shift, kept: over, chooser: cell };

  const position =
    wholeNumberOf(context, value, node.span, "an index that is not a regime") + shift;
  if ((position < 1 || position > axis.size) && !scope.shapeOnly) {
    if (axis.provisional && position > 0) throw new Skipped();
    const range = axis.provisional ? "starts at 1" : `has ${count(axis.size, "position")}`;
    const name = axis.name ? `\`${axis.name}\`` : "this axis";
    const hint = position === 0 ? "positions are counted from 1" : undefined;
    fail(node.span, `index ${position} is out of range: ${name} ${range}`, hint);
  }
  return { start: position - 1 };
}

function select<S>(context: Context<S>, index: Index, axis: Dim, scope: Scope<S>): Selection<S> {
  if (index.kind === "whole") return { start: 0, kept: axis };
  const position = namedPosition(context, index, axis, scope);
  if (position !== undefined) return { start: position };
  const symbol = symbolOf(context, index, scope);
  if (symbol?.kind !== "dim") return selectByValue(context, index, axis, scope);
  const start = unify(axis, symbol.dim) ? 0 : offsetIn(axis, symbol.dim);
  if (start !== undefined) return { start, kept: symbol.dim };
  const whole = axis.name ? `\`${axis.name}\`` : `an unnamed axis of size ${axis.size}`;
  return fail(index.span, `\`${symbol.dim.name}\` is not a part of ${whole}`);
}

/** One selection for each axis; those without an index are kept whole. */
export function selectAll<S>(
  context: Context<S>,
  axes: Dim[],
  indices: Index[],
  target: Expression,
  scope: Scope<S>,
): Selection<S>[] {
  const misplaced = indices.find((index) => lagOf(context, index, scope) !== undefined);
  if (misplaced) {
    fail(
      misplaced.span,
      `\`${textOf(target)}\` takes no date here`,
      "a date is the first index of a name that is defined with `[t]`",
    );
  }
  if (indices.length > axes.length) {
    const given = count(indices.length, "index", "indices");
    fail(
      indices[axes.length].span,
      `${given} for \`${textOf(target)}\`, which is ${describe(axes)}`,
    );
  }
  return axes.map((axis, i) =>
    i < indices.length ? select(context, indices[i], axis, scope) : { start: 0, kept: axis },
  );
}

/** The offsets of the selected cells, as an array along the kept axes. */
export function selectedOffsets(axes: Dim[], selections: Selection<unknown>[]): Tensor<number> {
  let cells = [0];
  selections.forEach(({ start, kept }, i) => {
    const run = Array.from({ length: kept?.size ?? 1 }, (_, k) => start + k);
    cells = cells.flatMap((outer) => run.map((position) => outer * axes[i].size + position));
  });
  return { axes: selections.flatMap(({ kept }) => kept ?? []), cells };
}

/** Removes an axis by choosing, in each cell, the position that a regime holds. */
export function choose<S>(
  context: Context<S>,
  from: Tensor<S>,
  axis: number,
  by: S,
  node: { span: Span },
): Tensor<S> {
  const { apply, constant } = context.scalars;
  const { size } = from.axes[axis];
  const inner = cellCount(from.axes.slice(axis + 1));
  const holds = Array.from({ length: size - 1 }, (_, k) => apply("equal", by, constant(k + 1)));
  return tabulate(from.axes.toSpliced(axis, 1), node.span, (i) => {
    const at = (k: number): S =>
      from.cells[(Math.floor(i / inner) * size + k) * inner + (i % inner)];
    return holds.reduceRight((rest, test, k) => apply("select", test, at(k), rest), at(size - 1));
  });
}

/** The data, state, regime or `let` with a date that a name stands for. */
export function datedDefinition<S>(
  { program }: Context<S>,
  node: Expression,
  scope: Scope<S>,
): Definition | undefined {
  if (node.kind !== "name" || scope.locals.has(node.text)) return undefined;
  const definition = program.definitions.get(node.text);
  if (!definition || definesDim(definition, node.text)) return undefined;
  if (program.faulty.has(definition)) throw new Skipped();
  return isDated(definition) ? definition : undefined;
}

/** A dated definition at `lag` dates before the scope's `t`, where a date was written. */
export function readDated<S>(
  context: Context<S>,
  definition: Definition,
  lag: number | undefined,
  { span }: Name | Indexing,
  scope: Scope<S>,
): Tensor<S> {
  const name = definition.name.text;
  const total = templateLag(lag ?? 0, scope, span, `\`${name}\``);
  if (lag === undefined && !scope.impliesDate) {
    fail(
      span,
      `\`${name}\` needs a date as its first index`,
      `write \`${name}[t]\` or \`${name}[t-1]\``,
    );
  }
  return context.read(definition, total, span);
}

export function evaluateIndexing<S>(
  context: Context<S>,
  node: Indexing,
  scope: Scope<S>,
): Tensor<S> {
  const dated = datedDefinition(context, node.target, scope);
  const lag = dated && lagOf(context, node.indices[0], scope);
  const source = dated
    ? readDated(context, dated, lag, node, scope)
    : context.evaluate(node.target, scope);
  const indices = node.indices.slice(lag === undefined ? 0 : 1);
  if (indices.length === 0) return source;

  const selections = selectAll(context, source.axes, indices, node.target, scope);
  const { axes, cells } = selectedOffsets(source.axes, selections);
  // Only a loop over nothing reaches past the cells.
  const picked = { axes, cells: cells.map((i) => source.cells[i] ?? context.scalars.constant(1)) };
  const result = selections
    .filter(({ kept }) => kept)
    .reduceRight<Tensor<S>>(
      (rest, { chooser }, axis) =>
        chooser === undefined ? rest : choose(context, rest, axis, chooser, node),
      picked,
    );
  return orientedAs([source], result, node.span);
}
