import { fail, mapAll } from "../errors/fault";
import type { Distribution, Expression } from "../syntax/tree";
import type { Context, Scope } from "./context";
import { cellCount, describe, type Dim } from "./dims";
import { FAMILIES, type FamilyName } from "./distributions";
import type { Law, Truncation } from "./expanded";
import { repeatTo, runs, squareAxis, type Tensor } from "./tensor";

/** A law, with the cells of each argument as written and the text that it came from. */
export interface PlacedLaw<S> {
  law: Law<S>;
  family: FamilyName;
  node: Distribution;
  /** In row-major order, as are the cells of each argument. */
  value: S[];
  args: S[][];
  truncation?: Truncation<S>[];
  /** Whether the size of `value` is a stand-in. */
  provisional?: boolean;
}

/** The axis along which a family's vectors or matrices lie in an array of the given axes. */
export function eventAxis(node: Distribution, axes: Dim[]): Dim {
  const { rank } = FAMILIES[node.family.text as FamilyName];
  const axis: Dim | undefined = [
    { size: 1 },
    axes[axes.length - 1],
    rank === 2 ? squareAxis(axes) : undefined,
  ][rank];
  if (axis) return axis;
  const needed = rank === 1 ? "a vector" : "a square matrix";
  const message = `\`${node.family.text}\` is a distribution of ${needed}, not of ${describe(axes)}`;
  return fail(node.family.span, message);
}

function lawOf<S>(
  { family, value, args, truncation }: Omit<PlacedLaw<S>, "law">,
  size: number,
): Law<S> {
  const [first, second] = args;
  switch (family) {
    case "mvnormal":
      return { kind: family, value, mean: first, covariance: runs(second, size), truncation };
    case "dirichlet":
      return { kind: family, value, alpha: first };
    case "inv_wishart":
      return { kind: family, value: runs(value, size), df: first[0], scale: runs(second, size) };
    case "lkj":
      return { kind: family, value: runs(value, size), eta: first[0] };
    default: {
      const scalars = args.map(([cell]) => cell);
      return {
        kind: "scalar",
        family,
        value: value[0],
        args: scalars,
        truncation: truncation?.[0],
      };
    }
  }
}

/** Splits `value ~ distribution` into its independent laws, in the order of the cells. */
export function expandLaws<S>(
  context: Context<S>,
  node: Distribution,
  value: Tensor<S>,
  scope: Scope<S>,
): PlacedLaw<S>[] {
  const family = node.family.text as FamilyName;
  const { rank, parameters } = FAMILIES[family];
  const axis = eventAxis(node, value.axes);
  const leading = value.axes.slice(0, value.axes.length - rank);

  /** An argument's cells, cut into one run for each law. */
  const split = (argument: Expression, own: number, what: string): S[][] => {
    const given = context.evaluate(argument, scope);
    if (own === 2 && given.axes.length < 2) {
      const hint = "`diag(v)` and `v * eye(dim)` make diagonal matrices";
      fail(argument.span, `${what} must be a matrix, not ${describe(given.axes)}`, hint);
    }
    const axes = [...leading, ...new Array<Dim>(own).fill(axis)];
    context.ledger.spend(cellCount(axes));
    return runs(repeatTo(given, axes, argument.span, what).cells, axis.size ** own);
  };
  const args = mapAll(parameters, ({ name, rank: own }, i) =>
    split(node.args[i], own, `the ${name} of \`${family}\``),
  );
  const lower = node.bounds && split(node.bounds.lower, rank, "the lower bound");
  const upper = node.bounds && split(node.bounds.upper, rank, "the upper bound");

  return runs(value.cells, axis.size ** rank).map((cells, i) => {
    const truncation = lower?.[i].map((bound, k) => ({ lower: bound, upper: upper![i][k] }));
    const { provisional } = axis;
    const parts = {
      family,
      node,
      provisional,
      value: cells,
      args: args.map((each) => each[i]),
      truncation,
    };
    return { ...parts, law: lawOf(parts, axis.size) };
  });
}
