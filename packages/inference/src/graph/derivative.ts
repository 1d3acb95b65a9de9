import { pushTo, unique } from "../collections";
import { LOG_ROOT_TWO_PI } from "../numerics/normal-tail";
import {
  abs,
  add,
  and,
  lessEqual,
  or,
  apply,
  call,
  divide,
  exp,
  gate,
  half,
  less,
  log,
  logistic,
  multiply,
  negate,
  not,
  power,
  select,
  square,
  subtract,
  sum,
} from "./algebra";
import type { Routine } from "./library";
import {
  addMatrices,
  fromRowMajor,
  type Matrix,
  matrixOf,
  matrixProduct,
  transpose,
} from "./matrix";
import { expm, lyapunov } from "./matrix-functions";
import { hasOp, isDated, isNode, type Node, type Op, type Scalar } from "./node";
import { topological } from "./traverse";

/** The adjoints of an operation's arguments, from its own. Conditions have no entry. */
type Rule = (adjoint: Scalar, result: Node, ...args: Scalar[]) => Scalar[];

const branches = (condition: Scalar, g: Scalar): Scalar[] => [
  gate(condition, g),
  gate(not(condition), g),
];

const RULES: Partial<Record<Op, Rule>> = {
  add: (g) => [g, g],
  subtract: (g) => [g, negate(g)],
  negate: (g) => [negate(g)],
  multiply: (g, _, a, b) =>
    a === b ? [multiply(multiply(2, g), a), 0] : [multiply(g, b), multiply(g, a)],
  divide: (g, y, _, b) => [divide(g, b), negate(multiply(divide(g, b), y))],
  power: (g, y, a, b) => [
    gate(or(less(0, abs(a)), lessEqual(1, b)), multiply(g, multiply(b, power(a, subtract(b, 1))))),
    gate(less(0, a), multiply(g, multiply(y, log(a)))),
  ],
  exp: (g, y) => [multiply(g, y)],
  log: (g, _, a) => [divide(g, a)],
  // The root of a product with a datum of 0 is smooth, though the root itself is not at 0.
  sqrt: (g, y) => [gate(less(0, y), divide(half(g), y))],
  abs: (g, _, a) => [multiply(g, select(less(a, 0), -1, 1))],
  min: (g, _, a, b) => branches(less(a, b), g),
  max: (g, _, a, b) => branches(less(b, a), g),
  logistic: (g, y) => [multiply(g, multiply(y, subtract(1, y)))],
  softplus: (g, _, a) => [multiply(g, logistic(a))],
  normalCdf: (g, _, a) => [multiply(g, divide(exp(negate(half(square(a)))), SQRT_TWO_PI))],
  logNormalCdf: (g, y, a) => [
    multiply(g, exp(negate(add(add(half(square(a)), LOG_ROOT_TWO_PI), y)))),
  ],
  exprel: (g, _, a) => [multiply(g, apply("exprelSlope", a))],
  logGamma: (g, _, a) => [multiply(g, apply("digamma", a))],
  select: (g, _, condition) => [0, ...branches(condition, g)],
  gate: (g, _, condition) => [0, gate(condition, g)],
};

const SQRT_TWO_PI = Math.sqrt(2 * Math.PI);

type RoutineRule = (adjoints: Scalar[], results: Scalar[], whole: Node) => Scalar[];

const ROUTINE_RULES: Partial<Record<Routine, RoutineRule>> = {
  inverse: (g, results, { index: size }) => {
    const flipped = transpose(fromRowMajor(results, size));
    return matrixProduct(flipped, fromRowMajor(g, size), flipped).flat().map(negate);
  },
  // The Fréchet derivative is a corner of the exponential of a block matrix (Higham 2008, 10.6).
  expm: (g, _, { args, index: size }) => {
    const doubled = matrixOf(2 * size, 2 * size, (i, j) => {
      if (i < size === j < size) return args[(j % size) * size + (i % size)];
      return i < size ? g[i * size + j - size] : 0;
    });
    return expm(doubled)
      .slice(0, size)
      .flatMap((row) => row.slice(size));
  },
  lyapunov: (g, results, { args, index: size }) => {
    const [a, x]: Matrix[] = [args, results].map((cells) => fromRowMajor(cells, size));
    const s = lyapunov(transpose(a), fromRowMajor(g, size));
    const ofA = addMatrices(matrixProduct(s, a, transpose(x)), matrixProduct(transpose(s), a, x));
    return [...ofA.flat(), ...s.flat()];
  },
  logMass: ([g], _, { args, index }) =>
    call("logMassSlopes", index, args).map((slope) => multiply(g, slope)),
  flow: (g, _, { args }) => call("flowSlopes", args.length, [...args, ...g]),
};

const conditionOf = (scalar: Scalar): Scalar =>
  hasOp(scalar, "gate") ? and(scalar.args[0], conditionOf(scalar.args[1])) : 1;

/** Adjoints being gathered in reverse mode. Only nodes that pass `isActive` receive any. */
export class Adjoints {
  private readonly parts = new Map<Node, Scalar[]>();
  private readonly ofResults = new Map<Node, Scalar[]>();

  constructor(private readonly isActive: (node: Node) => boolean) {}

  add(target: Scalar, adjoint: Scalar): void {
    if (adjoint !== 0 && isNode(target) && this.isActive(target)) {
      pushTo(this.parts, target, adjoint);
    }
  }

  of(node: Node): Scalar {
    const parts = this.parts.get(node) ?? [];
    const total = sum(parts);
    // A node may be NaN at dates where nothing counts it, so its adjoint must stay a gate there.
    if (!isDated(node) || hasOp(total, "gate")) return total;
    return gate(unique(parts.map(conditionOf)).reduce(or, 0), total);
  }

  receivers(): Node[] {
    return [...this.parts.keys()];
  }

  /** Passes adjoints down through `nodes`, which are in topological order. */
  propagate(nodes: Node[]): void {
    for (const node of nodes.toReversed()) {
      this.ofArguments(node).forEach((adjoint, i) => this.add(node.args[i], adjoint));
    }
  }

  private ofArguments(node: Node): Scalar[] {
    if (node.op === "call") {
      const given = this.ofResults.get(node);
      const rule = ROUTINE_RULES[node.symbol as Routine];
      if (!given || !rule) return [];
      const results = call(node.symbol as Routine, node.index, node.args);
      const adjoints = results.map((_, i) => given[i] ?? 0);
      return rule(adjoints, results, node);
    }
    const adjoint = this.of(node);
    if (adjoint === 0) return [];
    if (node.op !== "pick") return RULES[node.op]?.(adjoint, node, ...node.args) ?? [];
    const whole = node.args[0] as Node;
    const given = this.ofResults.get(whole) ?? [];
    given[node.index] = add(given[node.index] ?? 0, adjoint);
    this.ofResults.set(whole, given);
    return [];
  }
}

/** The derivatives of a scalar with respect to those leaves under it that pass `isInput`. */
export function derivatives(scalar: Scalar, isInput: (leaf: Node) => boolean): Map<Node, Scalar> {
  const active = new Set<Scalar>();
  const nodes = topological([scalar]).filter((node) => {
    const depends = node.args.length ? node.args.some((arg) => active.has(arg)) : isInput(node);
    if (depends) active.add(node);
    return depends;
  });
  const adjoints = new Adjoints((node) => active.has(node));
  adjoints.add(scalar, 1);
  adjoints.propagate(nodes);
  const leaves = nodes.filter((node) => node.args.length === 0);
  return new Map(leaves.map((leaf) => [leaf, adjoints.of(leaf)]));
}
