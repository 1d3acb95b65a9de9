import { range, unique } from "../collections";
import { add, logistic, multiply, softplus, sqrt, square, subtract, sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import {
  hasOp,
  isLoadOf,
  isNode,
  type Node,
  type Op,
  PARAMS,
  Reads,
  reads,
  REGIMES,
  type Scalar,
} from "../graph/node";
import { type Rewrite, rewriter } from "../graph/traverse";
import type { Constraint } from "../lower/constraints";
import { logDensityAtDate } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { Random } from "../random/random";

/** Label k becomes what `labels[k]` was, and each unknown i takes the value of `cells[i]`. */
export interface Permutation {
  labels: number[];
  cells: number[];
}

/** Chains whose labels can be permuted with no change to the density that is sampled. */
export interface Symmetry {
  chains: number[];
  permutations: Permutation[];
  /** The sets of params by whose increasing order labels could be told apart. */
  keys: number[][];
  /** Whether the model itself requires the order of the only key. */
  required: boolean;
}

export const MOST_LABELS = 6;
const LEAST_FINITE_PROBES = 5;

export function orders(size: number): number[][] {
  if (size === 0) return [[]];
  return orders(size - 1).flatMap((order) =>
    range(size).map((i) => order.toSpliced(size - 1 - i, 0, size - 1)),
  );
}

/** For each unknown, the one whose value it takes when label k becomes what `labels[k]` was. */
export function permuteCells({ template }: ModelGraph, dim: string, labels: number[]): number[] {
  const sources: number[] = [];
  for (const { cells, shape, axes } of template.expanded.params) {
    cells.forEach((cell, at) => {
      let [from, stride] = [0, 1];
      for (const axis of range(shape.length).reverse()) {
        const position = Math.floor(at / stride) % shape[axis];
        from +=
          stride *
          (axes[axis] === dim && shape[axis] === labels.length ? labels[position] : position);
        stride *= shape[axis];
      }
      if (isNode(cell)) sources[cell.index] = (cells[from] as Node).index ?? -1;
    });
  }
  return sources;
}

/** Smooth stand-ins for whatever branches, each as symmetric in its arguments as the original. */
const BLENDS: Partial<Record<Op, (...args: Scalar[]) => Scalar>> = {
  select: (c, a, b) => add(multiply(c, a), multiply(subtract(1, c), b)),
  gate: multiply,
  and: multiply,
  or: (a, b) => subtract(add(a, b), multiply(a, b)),
  not: (a) => subtract(1, a),
  less: (a, b) => logistic(subtract(b, a)),
  lessEqual: (a, b) => logistic(subtract(b, a)),
  equal: (a, b) => logistic(multiply(a, b)),
  max: (a, b) => softplus(add(a, b)),
  min: (a, b) => logistic(add(a, b)),
  abs: (a) => sqrt(add(1, square(a))),
};

/** Blends the branches that regimes do not decide, so that a probe sees those that it would not reach. */
function blending(): Rewrite {
  const isOfRegimes = (scalar: Scalar): boolean => !reads(scalar, ~(Reads.regimes | Reads.date));
  const blend: Rewrite = rewriter((node) => {
    const deciders = node.op === "select" || node.op === "gate" ? node.args.slice(0, 1) : node.args;
    return deciders.every(isOfRegimes)
      ? undefined
      : BLENDS[node.op]?.(...node.args.map((arg) => blend(arg)));
  });
  return blend;
}

/** Compares the densities, at params from the prior and made-up data, states and regimes. */
function keepsDensity(
  model: ModelGraph,
  chains: number[],
  { labels, cells }: Permutation,
  probes: number[][],
): boolean {
  const { regimes } = model.template.expanded;
  const blend = blending();
  const flags = unique(model.factors.map(({ dates }) => dates?.flag));
  const densities = interpreter(
    flags.map((flag) =>
      sum(
        model.factors
          .filter(({ dates }) => dates?.flag === flag)
          .map((factor) => blend(logDensityAtDate(factor))),
      ),
    ),
  );
  const random = Random.fromSeed(0, "symmetry");
  const verdicts = probes.map((params) => {
    const made = new Map<Node, number>();
    const before = densities((leaf) => {
      if (leaf.symbol === PARAMS) return params[leaf.index];
      const count = leaf.symbol === REGIMES ? regimes[leaf.index].labels.length : undefined;
      made.set(leaf, count ? Math.ceil(count * random.uniform()) : random.uniform());
      return made.get(leaf)!;
    });
    const after = densities((leaf) => {
      if (leaf.symbol === PARAMS) return params[cells[leaf.index]];
      const isSwapped = leaf.symbol === REGIMES && chains.includes(leaf.index);
      return isSwapped ? 1 + labels.indexOf(made.get(leaf)! - 1) : made.get(leaf)!;
    });
    const same = before.every(
      (a, i) => Object.is(a, after[i]) || Math.abs(a - after[i]) <= 1e-10 * (1 + Math.abs(a)),
    );
    return { same, finite: before.every(Number.isFinite) };
  });
  return (
    verdicts.every(({ same }) => same) &&
    verdicts.filter(({ finite }) => finite).length >= LEAST_FINITE_PROBES
  );
}

/** The sets of cells with one for each label, which trade places as the labels do. */
export function familiesOf(permutations: Permutation[]): number[][] {
  const [{ labels, cells }] = permutations;
  return range(cells.length)
    .map((cell) =>
      labels.map((k) =>
        unique(permutations.filter((p) => p.labels[0] === k).map((p) => p.cells[cell])),
      ),
    )
    .filter((images) => images.every((image) => image.length === 1))
    .map((images) => images.flat())
    .filter((family) => unique(family).length === family.length);
}

/** The cells that `links` put in increasing order, if that is all they do and the cells are a family. */
function orderOf(links: Constraint[], families: number[][]): number[] | undefined {
  const pairs = links.map(({ condition }) => {
    const isOrder = hasOp(condition, "less") || hasOp(condition, "lessEqual");
    const args: readonly Scalar[] = isOrder ? condition.args : [];
    return args.flatMap((arg) => (isLoadOf(arg, PARAMS) ? [arg.index] : []));
  });
  const order = pairs.map(([low]) => low).filter((low) => !pairs.some(([, high]) => high === low));
  if (pairs.some((pair) => pair.length !== 2) || order.length !== 1) return undefined;
  while (order.length <= pairs.length)
    order.push(pairs.find(([low]) => low === order.at(-1))?.[1] ?? -1);
  const isFamily = families.some(
    (family) => family.length === order.length && family.every((cell) => order.includes(cell)),
  );
  return isFamily ? order : undefined;
}

/**
 * Finds the dims of regimes whose labels can swap with no change to the model, but for a `require`
 * that orders them. Such a require is lifted, as chains stall against it, and the draws are sorted.
 */
export function findSymmetries(
  model: ModelGraph,
  probes: number[][],
): { symmetries: Symmetry[]; lifted: Constraint[] } {
  const { graph, expanded } = model.template;
  const conditions = new Set(model.constraints.map(({ condition }) => condition));
  const found = unique(expanded.regimes.map(({ dim }) => dim)).flatMap((dim) => {
    const chains = range(expanded.regimes.length).filter((i) => expanded.regimes[i].dim === dim);
    const size = expanded.regimes[chains[0]].labels.length;
    if (size < 2 || size > MOST_LABELS) return [];
    const permutations = orders(size).map((labels) => ({
      labels,
      cells: permuteCells(model, dim, labels),
    }));
    const swaps = permutations.filter(
      ({ labels }) => labels[0] !== 0 && labels.filter((k, i) => k !== i).length === 2,
    );
    if (swaps.some((swap) => swap.cells.includes(-1) || !keepsDensity(model, chains, swap, probes)))
      return [];

    const images = swaps.map(({ cells }) =>
      rewriter((node) =>
        isLoadOf(node, PARAMS) ? graph.cell(PARAMS, cells[node.index]) : undefined,
      ),
    );
    const lifted = model.constraints.filter(({ condition }) =>
      images.some((image) => !conditions.has(image(condition))),
    );
    const families = familiesOf(permutations);
    const order = lifted.length > 0 ? orderOf(lifted, families) : undefined;
    const keys = lifted.length > 0 ? (order ? [order] : []) : families;
    return keys.length > 0
      ? [{ symmetry: { chains, permutations, keys, required: lifted.length > 0 }, lifted }]
      : [];
  });
  // Labels are named one dim after another, so a key must be one that no later dim moves.
  const usable = found.flatMap(({ symmetry, lifted }, i) => {
    const later = found.slice(i + 1).flatMap((other) => other.symmetry.permutations);
    const keys = symmetry.keys.filter((key) =>
      later.every(({ cells }) => key.every((cell) => cells[cell] === cell)),
    );
    return keys.length > 0 ? [{ symmetry: { ...symmetry, keys }, lifted }] : [];
  });
  return {
    symmetries: usable.map(({ symmetry }) => symmetry),
    lifted: usable.flatMap(({ lifted }) => lifted),
  };
}
