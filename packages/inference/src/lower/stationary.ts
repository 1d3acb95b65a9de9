import { ModelError, type State } from "@tenor/dsl";
import { nonlinearCells } from "../graph/linearity";
import { connectedGroups, range } from "../collections";
import { less } from "../graph/algebra";
import { derivatives } from "../graph/derivative";
import {
  addMatrices,
  identity,
  type Matrix,
  matrixOf,
  matrixProduct,
  subtractMatrices,
  symmetricOf,
  times,
  transpose,
} from "../graph/matrix";
import { inverse, lyapunov, spectralRadius } from "../graph/matrix-functions";
import {
  isLoadOf,
  isState,
  type Node,
  Reads,
  reads,
  REGIMES,
  type Scalar,
  STATES,
} from "../graph/node";
import { loadsOf, type Rewrite, rewriter, topological } from "../graph/traverse";
import { lagged } from "../kernel/kernel";
import { asNormal, type Normal, truncationOf } from "./laws";

/** The joint law of some cells' first dates, written at the last of those dates. */
export interface StationaryStart extends Normal {
  /** The condition under which there is such a law. */
  stable: Scalar;
}

/** One cell's equation. `covariance` holds what its shock has with other cells' shocks. */
interface Equation {
  cell: Node;
  mean: Scalar;
  covariance: Map<Scalar, Scalar>;
}

/** Reads every regime at one lag: a stationary law is that of the first date's regime. */
export const regimesAt = (lag: number): Rewrite =>
  rewriter((node) =>
    isLoadOf(node, REGIMES) ? node.graph.series(REGIMES, node.index, lag) : undefined,
  );

function equationsOf(state: State<Scalar>, members: Set<number>): Equation[] {
  const refuse = (cause: string): never => {
    const message = `\`${state.name}\` has no stationary law to start from: ${cause}`;
    const hint = "give its first dates a distribution, such as `start normal(0, 5)`";
    throw new ModelError([{ span: state.startSpan, message, hint }]);
  };
  return state.laws.flatMap((law) => {
    const normal = asNormal(law);
    if (!normal || truncationOf(law).length > 0)
      return refuse("its equation is not plainly normal");
    const { value } = normal;
    const mean = normal.mean.map(regimesAt(0));
    const covariance = normal.covariance.map((row) => row.map(regimesAt(0)));
    const scalars = [...mean, ...covariance.flat()];
    if (scalars.some((s) => reads(s, Reads.data) || loadsRow(s))) {
      refuse("its equation changes with the data or the date");
    }
    if (loadsOf(mean, STATES).some(({ index }) => !members.has(index))) {
      refuse("it reads a state that does not start stationary");
    }
    const nonlinear = mean.some((scalar) => nonlinearCells(scalar, isState).length > 0);
    if (nonlinear || covariance.flat().some((scalar) => reads(scalar, Reads.states))) {
      refuse("its equation is not linear in the states");
    }
    return value.map((cell, i) => ({
      cell: cell as Node,
      mean: mean[i],
      covariance: new Map(value.map((other, j) => [other, covariance[i][j]])),
    }));
  });
}

function loadsRow(scalar: Scalar): boolean {
  return topological([scalar]).some(({ op }) => op === "row");
}

function solveGroup(equations: Equation[], order: number): StationaryStart {
  const size = equations.length;
  const slopes = equations.map(({ mean }) => derivatives(mean, isState));
  const slopesAt = (lag: number): Matrix =>
    matrixOf(size, size, (i, j) => slopes[i].get(lagged(equations[j].cell, lag)) ?? 0);
  const withoutStates = rewriter((node) => (isState(node) ? 0 : undefined));
  const intercept = equations.map(({ mean }) => withoutStates(mean));
  const total = range(order + 1)
    .map(slopesAt)
    .reduce(addMatrices);
  const mean = times(inverse(subtractMatrices(identity(size), total)), intercept);

  // States may read each other within a date; `reduce` solves that out.
  const reduce = inverse(subtractMatrices(identity(size), slopesAt(0)));
  const lags = range(order, 1).map((lag) => matrixProduct(reduce, slopesAt(lag)));
  const shocks = symmetricOf(size, (i, j) => equations[i].covariance.get(equations[j].cell) ?? 0);
  const noise = matrixProduct(reduce, shocks, transpose(reduce));
  const stacked = size * order;
  const companion = matrixOf(stacked, stacked, (i, j) =>
    i < size ? lags[Math.floor(j / size)][i][j % size] : Number(i - size === j),
  );
  const covariance = lyapunov(
    companion,
    matrixOf(stacked, stacked, (i, j) => noise[i]?.[j] ?? 0),
  );
  return {
    value: range(order).flatMap((lag) => equations.map(({ cell }) => lagged(cell, lag))),
    mean: range(order).flatMap(() => mean),
    covariance: symmetricOf(stacked, (i, j) => covariance[i][j]),
    stable: less(spectralRadius(companion), 1),
  };
}

/** The stationary law of the first `order` dates of some states, in its independent parts. */
export function stationaryStarts(states: State<Scalar>[], order: number): StationaryStart[] {
  const members = new Set(states.flatMap(({ cells }) => cells.map((cell) => (cell as Node).index)));
  const equations = states.flatMap((state) => equationsOf(state, members));
  const byIndex = new Map(equations.map((equation) => [equation.cell.index, equation]));
  const links = equations.map(({ cell, mean, covariance }) => {
    const correlated = [...covariance].flatMap(([other, value]) => (value === 0 ? [] : [other]));
    return loadsOf([cell, mean, ...correlated], STATES).map(({ index }) => byIndex.get(index)!);
  });
  return connectedGroups(equations, links).map((group) => solveGroup(group, order));
}
