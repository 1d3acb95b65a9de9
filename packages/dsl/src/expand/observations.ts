import { fail } from "../errors/fault";
import type { Definition, ExactStatement, Expression, LatentStatement } from "../syntax/tree";
import { textOf } from "../syntax/walk";
import { datedScope, type Context } from "./context";
import { lagOf } from "./dates";
import type { Definitions } from "./definitions";
import { cellNames, describe, mismatchHint, unifyAll } from "./dims";
import type { ExactObservation } from "./expanded";
import { datedDefinition, selectAll, selectedOffsets } from "./indexing";
import type { Tensor } from "./tensor";

/** Cells of one definition at `t`, such as `y[t]` or `z[t, macro]`. */
interface Part<S> extends Tensor<S> {
  definition: Definition;
  /** Where each cell is in the whole definition. */
  offsets: number[];
  cellNames: string[];
}

function partOf<S>(context: Context<S>, node: Expression, kinds: string[], need: string): Part<S> {
  const scope = datedScope<S>();
  // Evaluating it first gives any error in it its usual words.
  const { cells } = context.evaluate(node, scope);
  const refuse = (hint?: string): never =>
    fail(node.span, `${need}, and \`${textOf(node)}\` is not`, hint);
  if (node.kind !== "index") {
    return refuse(kinds.includes("let") ? `name it: \`let v[t] = ${textOf(node)}\`` : undefined);
  }
  const definition = datedDefinition(context, node.target, scope);
  if (!definition || !kinds.includes(definition.kind)) return refuse();
  if (lagOf(context, node.indices[0], scope) !== 0) {
    fail(node.indices[0].span, "an observation is written at `t`, without a lag");
  }
  const whole = context.read(definition, 0, node.span);
  const selections = selectAll(context, whole.axes, node.indices.slice(1), node.target, scope);
  if (selections.some(({ chooser }) => chooser !== undefined)) {
    fail(node.span, "a regime cannot choose which cells are observed");
  }
  const { axes, cells: offsets } = selectedOffsets(whole.axes, selections);
  const names = cellNames(definition.name.text, whole.axes);
  return { definition, axes, cells, offsets, cellNames: offsets.map((offset) => names[offset]) };
}

/** The left side of an `observe`. */
export function observedPart<S>(context: Context<S>, target: Expression): Part<S> {
  const need = "what is observed must be data, or a `let` of data alone";
  const part = partOf(context, target, ["data", "let", "output"], need);
  if (part.cells.some((cell) => context.trial?.isRandom(cell))) {
    fail(target.span, `${need}, but \`${textOf(target)}\` reads a param, a state or a regime`);
  }
  return part;
}

export function expandExactObservation<S>(
  context: Context<S>,
  definitions: Definitions<S>,
  { target, value, span }: ExactStatement,
): ExactObservation<S>[] {
  const data = observedPart(context, target);
  const state = partOf(
    context,
    value,
    ["state"],
    "the right of `observe … =` must be cells of a state",
  );
  if (!unifyAll(data.axes, state.axes)) {
    const message = `the data are ${describe(data.axes)}, but this is ${describe(state.axes)}`;
    fail(value.span, message, mismatchHint(data.axes, state.axes));
  }
  const { first } = definitions.layout(state.definition as LatentStatement, span);
  return data.cells.map((cell, i) => ({
    name: data.cellNames[i],
    span,
    value: cell,
    stateCell: first + state.offsets[i],
  }));
}
