import { type CollapsePlan, planCollapses } from "../analyse/collapse";
import { type Conditional, condition, readsStates } from "../analyse/conditional";
import { type ConjugateBlock, findConjugateBlocks } from "../analyse/conjugacy";
import { type Coordinates, findCoordinates } from "../analyse/coordinates";
import { type PathPlan, planPathMoves } from "../analyse/path-moves";
import { findStandIn, type StandIn } from "../analyse/stand-in";
import { linearFactors, type LinearStates, linearStates } from "../analyse/states";
import { range } from "../collections";
import { isState, PARAMS, STATES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { type GaussianFactor, scalarsOf } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import type { Symmetry } from "../analyse/symmetry";

/** Params that move together by a tuned proposal, as coordinates of the point. */
export interface TunedBlock {
  /**
   * `marginal` integrates the linear states out; `joint` holds all the states; under `transport`
   * the states follow the params, and move as well.
   */
  target: "marginal" | "joint" | "transport";
  sampler: "random-walk" | "hamiltonian";
  coordinates: number[];
}

/** How a model is sampled. `moves/sweep.ts` gives the order of the steps. */
export interface Plan {
  /** Whether the linear states are all that is latent, and the sampler uses the exact likelihood. */
  isLinear: boolean;
  /** Whether every move holds all that it does not update. */
  isNaive: boolean;
  searched?: TunedBlock["target"];
  conditional: Conditional;
  states: LinearStates;
  coordinates: Coordinates;
  /** The params that no conjugate rule takes. Warm-up may add those that mix slowly. */
  blocks: TunedBlock[];
  /** What takes their place if transport finds no point to start from. */
  blocksGivenPaths: TunedBlock[];
  /** The blocks of a batch are independent given the rest, and share one pass over the dates. */
  batches: ConjugateBlock[][];
  paths: PathPlan[];
  collapses: CollapsePlan[];
  /** Absent where the model is linear, and where no Gaussian can stand in for its states. */
  standIn?: StandIn;
  symmetries: Symmetry[];
}

/** A random walk's efficiency falls as one over its dimension; gradients cost about two values. */
const MOST_IN_A_RANDOM_WALK = 3;

function inBatches(blocks: ConjugateBlock[]): ConjugateBlock[][] {
  const batches: { blocks: ConjugateBlock[]; touched: Set<unknown> }[] = [];
  for (const block of blocks) {
    const { factors, leftovers, constraints, prior } = block;
    const touched = [...factors, ...leftovers, ...constraints, ...(prior?.factors ?? [])];
    let batch = batches.find((other) => !touched.some((part) => other.touched.has(part)));
    if (!batch) batches.push((batch = { blocks: [], touched: new Set() }));
    batch.blocks.push(block);
    for (const part of touched) batch.touched.add(part);
  }
  return batches.map((batch) => batch.blocks);
}

export function tunedBlock(target: TunedBlock["target"], coordinates: number[]): TunedBlock {
  const isHamiltonian = coordinates.length > MOST_IN_A_RANDOM_WALK;
  return { target, sampler: isHamiltonian ? "hamiltonian" : "random-walk", coordinates };
}

export function blockOfAll({ list }: Coordinates, target: TunedBlock["target"]): TunedBlock {
  return { target, sampler: "hamiltonian", coordinates: range(list.length) };
}

/** The density of the params that can be climbed to its modes, if there is one. */
export function climbable({ searched }: Plan): TunedBlock["target"] | undefined {
  return searched;
}

export function makePlan(model: ModelGraph, symmetries: Symmetry[]): Plan {
  const conditional = condition(model);
  const { linear, nonlinear, factors, pinned, weighted } = conditional;
  const reading = factors.filter(readsStates) as GaussianFactor[];
  const states = linearStates(linear, linearFactors(reading, isState));
  const paths = planPathMoves(model, conditional);
  const isLinear = paths.length === 0 && weighted.length === 0;
  const bends = paths.some(({ array, bendsLoadings }) => array === STATES && bendsLoadings);
  const standIn = isLinear || bends ? undefined : findStandIn(model, conditional);
  const holdsBack = nonlinear.length > 0 || paths.some(({ followers }) => followers.length > 0);

  const conjugate = findConjugateBlocks({ ...model, factors }, pinned);
  const coordinates = findCoordinates(model, pinned);
  const taken = new Set(conjugate.flatMap(({ cells }) => cells));
  const others = range(coordinates.list.length).filter(
    (i) => !taken.has(coordinates.list[i].cells[0]),
  );
  const besideStates = new Set(loadsOf(reading.flatMap(scalarsOf), PARAMS));
  const collapses = (i: number): boolean => {
    const { cells } = coordinates.list[i];
    return (
      isLinear ||
      (cells.some((cell) => besideStates.has(cell)) && !cells.some((cell) => pinned.has(cell)))
    );
  };
  const held = others.filter((i) => !collapses(i));
  const givenPaths = [
    tunedBlock("marginal", others.filter(collapses)),
    ...(held.length > 0 ? [tunedBlock("joint", held)] : []),
  ];
  return {
    isLinear,
    isNaive: false,
    searched: isLinear ? "marginal" : standIn && "transport",
    conditional,
    states,
    coordinates,
    blocks: standIn && holdsBack ? [blockOfAll(coordinates, "transport")] : givenPaths,
    blocksGivenPaths: givenPaths,
    batches: inBatches(conjugate),
    paths,
    collapses: planCollapses(model, conditional, conjugate, paths),
    standIn,
    symmetries,
  };
}
