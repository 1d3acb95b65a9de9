import type { Law } from "@tenor/dsl";
import { range } from "../collections";
import {
  add,
  divide,
  exp,
  half,
  log,
  logistic,
  max,
  min,
  multiply,
  negate,
  softplus,
  sqrt,
  square,
  subtract,
  sum,
} from "../graph/algebra";
import {
  cholesky,
  dot,
  gram,
  lowerTriangle,
  type Matrix,
  matrixOf,
  transpose,
  type Vector,
} from "../graph/matrix";
import { isNode, type Node, PARAMS, type Scalar } from "../graph/node";
import { loadsOf, rewriter } from "../graph/traverse";
import type { Constraint } from "../lower/constraints";
import type { JointPrior } from "../lower/joint-prior";

/** The array that holds a point on the unconstrained scale. */
export const POINT = "point";

/** A one-to-one map between some params and as many real numbers as they have degrees of freedom. */
interface Bijection {
  cells: Scalar[];
  /** The coordinates, in terms of the params. */
  coordinates: Vector;
  /** The cells at given coordinates, and the log Jacobian of that. */
  constrain(coordinates: Vector): { values: Vector; logJacobian: Scalar };
}

function bounded(cell: Node, lower: Scalar, upper: Scalar): Bijection {
  const [above, below] = [log(subtract(cell, lower)), log(subtract(upper, cell))];
  const make = (coordinate: Scalar, back: (u: Scalar) => [Scalar, Scalar]): Bijection => ({
    cells: [cell],
    coordinates: [coordinate],
    constrain: ([u]) => ({ values: [back(u)[0]], logJacobian: back(u)[1] }),
  });
  if (lower === -Infinity && upper === Infinity) return make(cell, (u) => [u, 0]);
  if (upper === Infinity) return make(above, (u) => [add(lower, exp(u)), u]);
  if (lower === -Infinity) return make(below, (u) => [subtract(upper, exp(u)), u]);
  const width = subtract(upper, lower);
  return make(subtract(above, below), (u) => [
    add(lower, multiply(width, logistic(u))),
    subtract(log(width), add(softplus(u), softplus(negate(u)))),
  ]);
}

function simplex(cells: Vector): Bijection {
  return {
    cells,
    coordinates: cells.slice(1).map((cell) => subtract(log(cell), log(cells[0]))),
    constrain: (u) => {
      const weights = [1, ...u.map(exp)];
      const values = weights.map((weight) => divide(weight, sum(weights)));
      return { values, logJacobian: sum(values.map(log)) };
    },
  };
}

const packed = (i: number, j: number): number => (i * (i + 1)) / 2 + j;

/** The logs of the Cholesky factor's diagonal, and its other cells as regression coefficients. */
function covariance(matrix: Matrix): Bijection {
  const size = matrix.length;
  const root = cholesky(matrix);
  const coordinate = (i: number, j: number): Scalar =>
    i === j ? log(root[i][i]) : divide(root[i][j], root[j][j]);
  return {
    cells: lowerTriangle(matrix),
    coordinates: lowerTriangle(matrixOf(size, size, coordinate)),
    constrain: (u) => {
      const factor = matrixOf(size, size, (i, j) =>
        j > i ? 0 : multiply(i === j ? 1 : u[packed(i, j)], exp(u[packed(j, j)])),
      );
      const terms = range(size).map((j) => multiply(2 * (size - j), u[packed(j, j)]));
      const values = lowerTriangle(gram(transpose(factor)));
      return { values, logJacobian: add(size * Math.LN2, sum(terms)) };
    },
  };
}

/** The inverse hyperbolic tangents of the partial correlations (Lewandowski et al. 2009). */
function correlation(matrix: Matrix): Bijection {
  const size = matrix.length;
  const pairs = range(size).flatMap((i) => range(i).map((j) => [i, j]));
  const lengthLeft = (before: Vector): Scalar => sqrt(subtract(1, dot(before, before)));
  const root = cholesky(matrix);
  const partials = pairs.map(([i, j]) => divide(root[i][j], lengthLeft(root[i].slice(0, j))));
  return {
    cells: pairs.map(([i, j]) => matrix[i][j]),
    coordinates: partials.map((z) => half(log(divide(add(1, z), subtract(1, z))))),
    constrain: (u) => {
      const z = u.map((x) => subtract(multiply(2, logistic(multiply(2, x))), 1));
      const rows: Matrix = range(size).map(() => []);
      pairs.forEach(([i], k) => rows[i].push(multiply(z[k], lengthLeft(rows[i]))));
      for (const row of rows) row.push(lengthLeft(row));
      const terms = pairs.map(([, j], k) =>
        multiply((size - j) / 2, log(subtract(1, square(z[k])))),
      );
      return { values: pairs.map(([i, j]) => dot(rows[j], rows[i])), logJacobian: sum(terms) };
    },
  };
}

/** The bounds that constraints put on a cell, of those that read only `earlier` params. */
function boundsOn(
  cell: Node,
  constraints: Constraint[],
  earlier: (cell: Node) => boolean,
): [lower: Scalar, upper: Scalar] {
  const comparisons = constraints
    .map(({ condition }) => condition)
    .filter(isNode)
    .filter(({ op }) => op === "less" || op === "lessEqual");
  const facing = (side: number): Scalar[] =>
    comparisons
      .filter(({ args }) => args[side] === cell)
      .map(({ args }) => args[1 - side])
      .filter((bound) => loadsOf([bound], PARAMS).every(earlier));
  const [lower, upper] = [facing(1), facing(0)];
  return [
    lower.length ? lower.reduce(max) : -Infinity,
    upper.length ? upper.reduce(min) : Infinity,
  ];
}

function jointBijection(law: Law<Scalar>): Bijection | undefined {
  if (law.kind === "dirichlet") return simplex(law.value);
  if (law.kind === "inv_wishart") return covariance(law.value);
  return law.kind === "lkj" ? correlation(law.value) : undefined;
}

/** The unconstrained scale of all the params. */
export interface Coordinates {
  /** Each coordinate in terms of the params, with the cells that it stands for. */
  list: { value: Scalar; name: string; cells: Node[] }[];
  /** Each param's cell in terms of the point. */
  params: Scalar[];
  logJacobian: Scalar;
}

/** A constraint that bounds a cell by earlier ones is built in; any other remains a wall. A `pinned` cell follows no other. */
export function findCoordinates(
  { priors, constraints }: JointPrior,
  pinned: Set<Node>,
): Coordinates {
  const list: Coordinates["list"] = [];
  const params: Scalar[] = [];
  const jacobians: Scalar[] = [];
  const place = (name: string, { cells, coordinates, constrain }: Bijection): void => {
    const nodes = cells as Node[];
    const point = coordinates.map((_, i) => nodes[0].graph.cell(POINT, list.length + i));
    const { values, logJacobian } = constrain(point);
    const atPoint = rewriter((node) => (node.symbol === PARAMS ? params[node.index] : undefined));
    nodes.forEach((cell, i) => (params[cell.index] = atPoint(values[i])));
    jacobians.push(atPoint(logJacobian));
    list.push(...coordinates.map((value) => ({ value, name, cells: nodes })));
  };
  for (const { name, law, cells } of priors) {
    const joint = jointBijection(law);
    if (joint) place(name, joint);
    for (const cell of joint ? [] : cells) {
      place(
        name,
        bounded(
          cell,
          ...boundsOn(cell, constraints, ({ index }) => index in params && !pinned.has(cell)),
        ),
      );
    }
  }
  return { list, params, logJacobian: sum(jacobians) };
}
