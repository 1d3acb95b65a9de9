import { ModelError } from "@tenor/dsl";
import { greatest, range, unique } from "../collections";
import { derivatives } from "../graph/derivative";
import { type Node, REGIMES, STATES } from "../graph/node";
import type { Rows } from "../kernel/kernel";
import type { LatentCell } from "../lower/dated-factors";
import { asGaussian, type Factor, type GaussianFactor, scalarsOf } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import type { Conditional } from "./conditional";
import { leavesIn } from "../graph/linearity";

/** A draw of the whole path of some regimes, or of one nonlinear cell, among candidates at each date. */
export interface PathPlan {
  array: typeof REGIMES | typeof STATES;
  columns: number[];
  rows: Rows;
  /** The linear cells that follow each candidate, under the Gaussian of `anchors`. */
  followers: number[];
  anchors: GaussianFactor[];
  /** Whether the candidate changes the followers' loadings, which no stand-in can track. */
  bendsLoadings: boolean;
  /** The factors that read what moves at one date alone, and those that link dates. */
  local: Factor[];
  linked: Factor[];
  /** The longest lag at which a factor reads what moves. */
  memory: number;
}

/** The most labellings of the dates that one factor spans: of one chain, and of several moved as one. */
const MOST_CONFIGURATIONS = 4096;
const MOST_JOINT_CONFIGURATIONS = 256;

type Moving = Pick<PathPlan, "array" | "columns" | "rows">;

function planMove(model: ModelGraph, moving: Moving, linear: LatentCell[]): PathPlan {
  const isVariable = (leaf: Node): boolean =>
    leaf.symbol === moving.array && moving.columns.includes(leaf.index);
  const isLinear = (leaf: Node): boolean =>
    leaf.symbol === STATES && linear.some(({ column }) => column === leaf.index);
  const read = (factor: Factor, test: (leaf: Node) => boolean): Node[] =>
    leavesIn(scalarsOf(factor), test);

  const observations = model.factors
    .filter((factor) => factor.kind === "gaussian" || factor.kind === "student")
    .filter((factor) => factor.role === "observation")
    .filter((factor) =>
      read(factor, (leaf) => isVariable(leaf) || isLinear(leaf)).every(({ lag }) => lag === 0),
    )
    .map((factor) => (factor.kind === "student" ? asGaussian(factor) : factor));
  const changed = observations.filter((factor) => read(factor, isVariable).length > 0);
  const followers = unique(
    changed.flatMap((factor) => read(factor, isLinear).map(({ index }) => index)),
  );
  const isFollower = (leaf: Node): boolean =>
    leaf.symbol === STATES && followers.includes(leaf.index);
  const loadings = changed.flatMap(({ residual }) =>
    residual.flatMap((cell) => [...derivatives(cell, isFollower).values()]),
  );

  const reach = (factor: Factor): number =>
    greatest(
      read(factor, (leaf) => isVariable(leaf) || isFollower(leaf)).map(({ lag }) => lag),
      -1,
    );
  return {
    ...moving,
    followers,
    anchors: observations.filter((factor) => read(factor, isFollower).length > 0),
    bendsLoadings: leavesIn(loadings, isVariable).length > 0,
    local: model.factors.filter((factor) => reach(factor) === 0),
    linked: model.factors.filter((factor) => reach(factor) > 0),
    memory: greatest(model.factors.map(reach)),
  };
}

/** Each group of chains gets a draw given the states and, if it enters an observation, one that they follow. */
function regimeMoves(model: ModelGraph, linear: LatentCell[]): PathPlan[] {
  const { regimes } = model.template.expanded;
  const movesOf = (columns: number[]): PathPlan[] => {
    const rows = {
      from: Math.min(...columns.map((i) => model.regimeRows[i].from)),
      to: model.rows.to,
    };
    const [plain, following] = [[], linear].map((cells) =>
      planMove(model, { array: REGIMES, columns, rows }, cells),
    );
    return following.followers.length > 0 ? [following, plain] : [plain];
  };
  const size = ({ columns, memory }: PathPlan): number =>
    columns.reduce((count, i) => count * regimes[i].labels.length, 1) ** (memory + 1);
  if (regimes.length === 0) return [];

  const together = movesOf(range(regimes.length));
  const limit = model.latent.length === 0 ? MOST_CONFIGURATIONS : MOST_JOINT_CONFIGURATIONS;
  if (together.every((move) => size(move) <= limit)) return together;
  return regimes.flatMap(({ name, span }, chain) => {
    const moves = movesOf([chain]);
    const plain = moves[moves.length - 1];
    if (size(plain) <= MOST_CONFIGURATIONS)
      return moves.filter((move) => size(move) <= MOST_CONFIGURATIONS);
    const message = `\`${name}\` has too many labels, or is read at too many lags: its labels over ${plain.memory + 1} dates make ${size(plain)} cases, and the limit is ${MOST_CONFIGURATIONS}`;
    throw new ModelError([{ span, message }]);
  });
}

export function planPathMoves(model: ModelGraph, { linear, nonlinear }: Conditional): PathPlan[] {
  const cells = nonlinear.map(({ column, unknown }) =>
    planMove(model, { array: STATES, columns: [column], rows: unknown.rows }, linear),
  );
  return [...cells, ...regimeMoves(model, linear)];
}
