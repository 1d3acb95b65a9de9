import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { panelDimName } from "../resolve/program";
import type { DataStatement, Definition, DimStatement, Expression, Head } from "../syntax/tree";
import type { LatentStatement } from "../syntax/tree";
import { isDated, rootName, withoutParentheses } from "../syntax/walk";
import { datedScope, evaluateWholeNumber, undatedScope, type Context } from "./context";
import { allowedCellCount, concatenated, describe, type Dim } from "./dims";
import { axisOf, checkedSize, symbolOf } from "./symbols";
import { squareAxis, type Tensor } from "./tensor";

/** The axes on the left of a definition, without `t`. */
export function headAxes<S>(context: Context<S>, definition: Definition & Head): Dim[] {
  const written = definition.dims.slice(isDated(definition) ? 1 : 0);
  const axes = written.map((dim) => axisOf(context, dim, undatedScope("a dim")));
  context.ledger.spend(allowedCellCount(axes, definition.name.span));
  return axes;
}

function summands(expression: Expression): Expression[] {
  const node = withoutParentheses(expression);
  if (node.kind !== "binary" || node.operator !== "+") return [node];
  return [...summands(node.left), ...summands(node.right)];
}

function joined(name: string, parts: Dim[], span: Span): Dim {
  const dim: Dim = { ...concatenated(parts), name, parts };
  checkedSize(dim.size, span);
  if (new Set(parts).size < parts.length) fail(span, `\`${name}\` joins the same dim twice`);
  if (parts.every(({ labels }) => !labels)) return dim;
  // The positions of a numbered part go by their number in the whole.
  dim.labels = parts
    .flatMap(({ labels, size }) => labels ?? new Array<string>(size).fill(""))
    .map((label, i) => label || String(i + 1));
  const lastPlaces = new Map(dim.labels.map((label, i) => [label, i]));
  const repeated = dim.labels.find((label, i) => lastPlaces.get(label) !== i);
  if (repeated && !dim.provisional)
    fail(span, `\`${name}\` would have the label \`${repeated}\` twice`);
  return dim;
}

export function declaredDim<S>(context: Context<S>, { name, value }: DimStatement): Dim {
  if (value.kind === "labels") {
    const labels = value.labels.map(({ text }) => text);
    return { name: name.text, size: checkedSize(labels.length, value.span), labels };
  }
  const scope = undatedScope<S>("a dim");
  const terms = summands(value).map((term) => symbolOf(context, term, scope));
  if (terms.every((term) => term?.kind === "dim")) {
    return joined(
      name.text,
      terms.map(({ dim }) => dim),
      value.span,
    );
  }
  const size = evaluateWholeNumber(context, value, scope, "the size of a dim");
  return { name: name.text, size: checkedSize(size, value.span) };
}

export function panelDim<S>({ panels, trial }: Context<S>, statement: DataStatement): Dim {
  const { text, span } = statement.name;
  if (!Object.hasOwn(panels, text)) fail(span, `there are no yields for \`${text}\``);
  const { labels, years } = panels[text];
  const size = checkedSize(labels.length, span);
  return {
    name: panelDimName(statement)!.text,
    size,
    labels,
    years,
    provisional: trial?.provisional,
  };
}

/** A regime's transition matrix. */
export function transitionOf<S>(context: Context<S>, regime: LatentStatement): Tensor<S> {
  const [node] = regime.distribution.args;
  const { axes, cells } = context.evaluate(node, datedScope());
  const axis = axes.length === 2 ? squareAxis(axes) : undefined;
  if (!axis) {
    const isRow = axes.length === 1 && node.kind === "index";
    const hint = isRow
      ? "give the whole matrix: the chain picks the row of its last label"
      : undefined;
    fail(node.span, `\`markov\` needs a square matrix, not ${describe(axes)}`, hint);
  }
  return { axes: [axis, axis], cells };
}

/** The matrix may read the regime's own past, so dims written on its left are taken first. */
export function regimeDim<S>(context: Context<S>, regime: LatentStatement): Dim {
  const [node] = regime.distribution.args;
  const matrix = context.program.definitions.get(rootName(node)?.text ?? "");
  const indices =
    node.kind === "index" && node.target.kind === "name" ? node.indices.length : Infinity;
  const declared =
    (matrix?.kind === "let" || matrix?.kind === "output" || matrix?.kind === "param") &&
    matrix.dims.length > indices
      ? matrix.dims[matrix.dims.length - 1]
      : undefined;
  const dim =
    declared && !context.program.faulty.has(matrix!)
      ? axisOf(context, declared, undatedScope("a dim"))
      : transitionOf(context, regime).axes[0];
  if (dim.size === 0) fail(node.span, "a regime needs at least one label");
  return dim;
}
